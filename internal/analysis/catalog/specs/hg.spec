# Mercurial takes any unambiguous start of a command, so the destructive ones list theirs.
[hg]
does query
style aliases abbreviate
also <store> hg
globals -R,--repository=<dir> --cwd=<dir> -y,--noninteractive -q,--quiet -v,--verbose --color= --pager= --encoding= --hidden
globals --debug --traceback --time -h --config= --config-file=<read>
when --config|--config-file: also unknown "changes settings, which can name programs"
when --repository: also unknown "may open a file as a bundle"
example hg status -mard => read_only
example hg log -l 5 -G => read_only
example hg cat .env => never: secret
example hg commit -m 'Fix the parser' => auto_run: git
example hg push => trust: network
example hg update -C => never: destroy
example hg revert --all => never: destroy
example hg purge => never: destroy
example hg --config hooks.pre-status=./hook status => trust: unknown
example hg -R README.md log => trust: unknown

[@files]
flags -I,--include= -X,--exclude= -S,--subrepos

[@diff]
flags -g,--git -a,--text -U,--unified= -w,--ignore-all-space -b,--ignore-space-change -B,--ignore-blank-lines --stat --nodates

[@template]
flags -T,--template=<stray>
when --template=*diff*: also <history> .
when --template=*/*: also unknown "may read a template from a file"

[@remote]
flags -r,--rev= -b,--branch= -B,--bookmark= -f,--force --insecure -e,--ssh=<program> --remotecmd=<program>

[hg status,st|files|manifest]
does query
use @files
flags -A,--all -m,--modified -a,--added -r,--removed -d,--deleted -c,--clean -u,--unknown -i,--ignored -n,--no-status
flags -C,--copies -0,--print0 --rev= --change=
use @template
operands <pathspec>...

[hg log,history|heads|parents|tip]
does query
use @files
use @diff
flags -r,--rev= -l,--limit= -k,--keyword= -u,--user= -d,--date= -b,--branch= -f,--follow -G,--graph -M,--no-merges
flags -C,--copies -p,--patch --removed
use @template
operands <pathspec>...
when --patch: also <history> .
example hg log -T ./.env => never: secret

[hg diff]
does query
use @files
use @diff
flags -r,--rev= -c,--change= --from= --to= -p,--show-function --reverse
operands <history>...=.
when !--rev|--change|--from|--to: also <among> changed
when --stat: operands <pathspec>...

[hg cat|annotate,blame]
does query
flags -r,--rev= -u,--user -d,--date -n,--number -c,--changeset -l,--line-number -f,--file -o,--output=<write>
operands <history>...
example hg annotate README.md => read_only: read README.md

[hg export|grep]
does query, <history> .
flags -r,--rev= -g,--git -i,--ignore-case -n,--line-number -l,--files-with-matches -o,--output=<write>
operands <value>...

[hg summary,sum|root|branches|tags|paths|version|help|verify]
does query
flags -c,--closed
operands <value>...

[hg identify,id]
does query
flags -r,--rev= -n,--num -i,--id -b,--branch -t,--tags -B,--bookmarks

[hg branch|bookmarks,bookmark]
does query
flags -r,--rev= -m,--rename= -d,--delete -i,--inactive -C,--clean -f,--force
operands <value>...
when #1+: does git
when --inactive|--clean|--rename|--delete: does git

[hg add|addremove]
does git, <stage> ., <among> changed
use @files
flags -s,--similarity= -n,--dry-run
operands <read>...

[hg commit,ci|forget|tag]
does git
use @files
flags -m,--message= -l,--logfile=<read> -A,--addremove --amend --close-branch -u,--user= -d,--date= -r,--rev=
operands <value>...
also <among> changed
when --addremove: also <stage> .
when --amend: warn "rewrites the last commit"

[hg remove,rm]
does git, <among> changed
flags -A,--after -f,--force
operands <delete-tree>...

[hg rename,move,mv]
does git
flags -A,--after -f,--force
operands <move>... <to>

[hg copy,cp]
does git
flags -A,--after -f,--force
operands <copy-tree>... <to>

[hg update,up,upd,upda,updat,checkout,co]
does git
flags -r,--rev= -d,--date= -c,--check -m,--merge -C,--clean -t,--tool=<program>
operands <value>
when --clean: also destroy "discards uncommitted work"

[hg merge|graft|rebase|backout|unshelve]
does git
flags -r,--rev= -s,--source= -b,--base= -d,--dest= -m,--message= -c,--continue --abort -k,--keep -t,--tool=<program>
operands <value>...

[hg shelve,she,shel,shelv]
does git
flags -n,--name= -m,--message= -A,--addremove -u,--unknown -l,--list -d,--delete --cleanup
operands <value>...
when --addremove|--unknown: also <stage> .
when --list: does query
when --delete|--cleanup: does git, destroy "discards shelved work"

[hg revert,rev,reve,rever]
does git, destroy "discards uncommitted changes to the files"
use @files
flags -a,--all -r,--rev= -d,--date= -C,--no-backup -n,--dry-run
operands <write>...
when --dry-run: does query
when --dry-run: operands <pathspec>...

[hg purge,pur,purg,clean,cle,clea]
does git, destroy "deletes untracked files"
use @files
flags --all -i,--ignored --dirs --files --confirm --no-confirm -p,--print
operands <pathspec>...
when --print: does query

[hg strip,str,stri,debugstrip|rollback,rol,roll,rollb,rollba,rollbac|prune]
does git, destroy "removes commits"
style inert

[hg pull|incoming,in|outgoing,out]
does fetch
use @remote
flags -u,--update --rebase -l,--limit= -G,--graph
operands <value>

[hg push,pus]
does network "pushes commits"
use @remote
flags --new-branch
operands <value>

[hg clone]
does fetch
use @remote
flags -U,--noupdate -u,--updaterev=
operands <remote> <write-tree>
when #1: also <write> .

[hg init]
does git
operands <write>
when $1=*://*: does network

[hg archive]
does query, <history> .
flags -r,--rev= -t,--type= -p,--prefix=
operands <write-tree>

[hg config,showconfig]
does run
flags -e,--edit -l,--local -g,--global
operands <value>...
when $1=ui.*|paths*|extensions*: does query
when #0: does secret "prints settings, which can hold passwords"
when $*=auth*: does secret "prints settings, which can hold passwords"
when --edit|--local|--global: does implant "changes settings, which can name programs"
