# The operation log undoes any rewrite, so only what drops changes or reaches a remote is more than local work.
[jj]
does query
style aliases
# Every command first takes a snapshot of the files that git does not ignore.
also <store> jj, <among> untracked
globals -R,--repository=<dir> --ignore-working-copy --ignore-immutable --at-operation,--at-op= --color= --quiet --no-pager
globals --debug -h --config= --config-toml= --config-file=<read>
flags -V -r,--revisions= -n,--limit=
when --config|--config-toml|--config-file: also unknown "changes settings, which can name programs"
example jj st => read_only
example jj log -r 'trunk()..@' --no-graph -n 5 => read_only
example jj diff --git src => read_only
example jj file show .env => never: secret
example jj describe -m 'Fix the parser' => auto_run: git
example jj git fetch => auto_run: near
example jj git push -b topic => trust: network
example jj restore src => never: destroy
example jj abandon => never: destroy
example jj --config ui.pager=./pager log => trust: unknown
example jj util exec -- rm -rf src => never: destroy

[@diff]
flags -s,--summary --stat --types --name-only --git --color-words --context= -w,--ignore-all-space -b,--ignore-space-change
flags --tool=<program>
use @template

[@template]
flags -T,--template=
when --template=*diff*: also <history> ., <among> committed

[@contents]
operands <history>...=.
when --revisions|--from|--to|--at-operation: also <among> committed
when --summary|--stat|--types|--name-only !--git|--color-words|--template: operands <pathspec>...

[@place]
flags -r,--revision,--revisions= -o,-d,--onto,--destination= -A,--insert-after,--after= -B,--insert-before,--before=

[jj status,st|root|version|help]
does query
operands <value>...

[jj diff|interdiff]
does query
use @diff
flags -r,--revisions,--revision= -f,--from= -t,--to=
use @contents

[jj show]
does query
use @diff
flags -r --no-patch
operands <value>
when !--summary|--stat|--types|--name-only|--no-patch: also <history> .
when --git|--color-words: also <history> .
when #1+: also <among> committed
when --at-operation: also <among> committed

[jj log|evolog,obslog]
does query
use @diff
flags -r,--revisions,--revision= -n,--limit= --reversed -G,--no-graph -p,--patch --count
operands <pathspec>...
when --patch|--git|--color-words: also <history> ., <among> committed

[jj file show|annotate]
does query
flags -r,--revision=
use @template
operands <history>...
when --revision|--at-operation: also <among> committed

[jj file search]
does query, <history> .
flags -r,--revision= -p,--pattern=
operands <history>...
when --revision|--at-operation: also <among> committed

[jj file list]
does query
flags -r,--revision= -T,--template=
operands <pathspec>...

[jj file track]
does git, <stage> ., <among> changed
operands <read>...

[jj file untrack|chmod]
does git
flags -r,--revision=
operands <value>...

[jj describe,desc|commit,ci|metaedit]
use @rewrite
also <among> changed

[jj new|split|squash|absorb]
use @rewrite

[@rewrite]
does git
use @place
flags -m,--message= --stdin --no-edit --editor --reset-author --author= --update-author -f,--from= -t,--into,--to=
flags -u,--use-destination-message -k,--keep-emptied -p,--parallel -i,--interactive --tool=<program>
operands <value>...

[jj edit|next|prev|rebase|duplicate|revert|parallelize|simplify-parents|undo|redo]
does git
use @place
flags -b,--branch= -s,--source= --skip-emptied --keep-divergent --simplify-parents -e,--edit -n,--no-edit --conflict
operands <value>...

[jj resolve]
does run "starts the merge tool"
flags -r,--revision= -l,--list --tool=<program>
operands <pathspec>...
when --list: does query

[jj fix]
does code, git
flags -s,--source= --include-unchanged-files
operands <pathspec>...

[jj restore]
does git, destroy "discards changes to the files"
flags -f,--from= -t,--into,--to= -c,--changes-in= -i,--interactive --restore-descendants --tool=<program>
operands <write>...

[jj abandon]
does git, destroy "discards the revision's changes"
style inert

[jj bookmark,b|tag list,l]
does query
flags -a,--all,--all-remotes --remote= -t,--tracked -c,--conflicted -r,--revisions,--revision= --sort=
use @template
operands <value>...

[jj bookmark,b|tag create,c|set,s|move,m|advance,a|rename,r|track,t|untrack|forget,f]
does git
flags -r,--revision= -f,--from= -t,--to= -B,--allow-backwards --allow-move --remote= --include-remotes
operands <value>...

[jj bookmark,b|tag delete,d]
does git, run "the next push may delete it on the remote"
operands <value>...

[jj operation,op log|show|diff]
does query
use @diff
flags -n,--limit= --reversed -G,--no-graph -d,--op-diff --no-op-diff -p,--patch --operation,--op= -f,--from= -t,--to=
operands <value>
when --patch|--git|--color-words: also <history> ., <among> committed

[jj operation,op restore|revert|undo]
does git
flags --what=
operands <value>

[jj operation,op abandon]
does git, destroy "erases the record that lost work is recovered from"
style inert

[jj git fetch]
does near
flags -b,--branch= --tracked --remote=<remote> --all-remotes

[jj git push]
does network "pushes commits"
flags --remote=<push> -b,--bookmark= --all --tracked --deleted -N,--allow-new --allow-empty-description --allow-private
flags -r,--revisions,--revision= -c,--change= --named= -o,--option= --dry-run
when --deleted: also destroy "deletes branches on the remote"
also <refspec> ?
when --dry-run: does near

[jj git clone]
does fetch
flags --remote= --colocate --no-colocate --depth= --fetch-tags= -b,--branch=
operands <remote> <write-tree>
when #1: also <write> .

[jj git init]
does git
flags --colocate --no-colocate --git-repo=<write>
operands <write>

[jj git import|export]
does git

[jj git root]
does query

[jj git remote list]
does query

[jj workspace|sparse list|root]
does query
flags --name=
use @template

[jj workspace add]
does git
flags --name= -r,--revision= -m,--message= --sparse-patterns=
operands <write-tree>

[jj workspace forget|rename|update-stale]
does git
operands <value>...

[jj config get,g|list,l|path,p]
does query
flags --user --repo --workspace --include-defaults --include-overridden -T,--template=
operands <value>

[jj config set,s|edit,e]
does implant "changes settings, which can name programs"
flags --user --repo --workspace
operands <value>...
when $1=user.name|user.email: does git
when $1=user.name|user.email --user: does machine "changes jj's settings for every repository"

[jj bisect run]
does git
flags -r,--range= --find-good
operands <command>

[jj util exec]
does query
operands <command>

[jj util gc]
does git
flags --expire=
when --expire: also destroy "deletes unreachable commits for good"
