# Most commands take a URL in place of a path, and then act on the server.
[svn]
does query
also <store> svn
globals -q,--quiet -v,--verbose -r,--revision= -c,--change= --depth= -R,--recursive -N,--non-recursive --non-interactive
globals --no-auth-cache --username= --password= --xml --incremental --changelist,--cl= --force --ignore-externals
globals -m,--message= -F,--file=<read> --parents --targets=<read> --config-dir=<read-tree> --config-option=
globals --editor-cmd=<program> --diff-cmd=<program> --diff3-cmd=<program>
when --config-dir|--config-option: also unknown "changes settings, which can name programs"
when --targets: also unknown "takes its paths from a file"
example svn status -q => read_only
example svn diff src => read_only
example svn cat .env => never: secret
example svn log -l 5 => trust: fetch
example svn add docs/guide.md => auto_run: git
example svn commit -m 'Fix the parser' => trust: network
example svn revert -R . => never: destroy
example svn rm -m x https://example.com/svn/trunk => never: destroy
example svn diff --diff-cmd ./tool => trust

[@local]
when --revision|--change: also fetch
when $*=*://*|^/*|*@*: also fetch

[svn help,h]
does query
operands <value>...

[svn status,stat,st|info]
does query
use @local
flags -u,--show-updates --no-ignore --show-item= --no-newline
operands <list>...
when --show-updates: also fetch

[svn diff,di|cat]
does query
use @local
flags --summarize --git -x,--extensions= --internal-diff --ignore-properties --properties-only --patch-compatible
operands <history>...=.
when !--revision|--change !$*=*://*|^/*|*@*: also <among> changed
when --summarize: operands <list>...

[svn proplist,plist,pl]
does query
use @local
operands <list>...

[svn propget,pget,pg]
does query
use @local
operands <value> <list>...

[svn log|list,ls|mergeinfo]
does fetch
flags -l,--limit= --stop-on-copy -g,--use-merge-history --search= --show-revs= --diff
operands <value>...
when --diff: also <history> .

[svn blame,praise,annotate,ann]
does fetch
operands <history>...

[svn add]
does git, <stage> ., <among> changed
flags --no-ignore
operands <read>...

[svn mkdir]
does git, <among> changed
operands <mkdir>...
when $*=*://*|^/*: does network

[svn delete,del,remove,rm]
does git, <among> changed
flags --keep-local
operands <delete-tree>...
when --keep-local: operands <list>...
when $*=*://*|^/*: does network, destroy "deletes it on the server"

[svn move,mv,rename,ren]
does git, <among> changed
operands <move>... <to>
when $*=*://*|^/*: does network

[svn copy,cp]
does git
use @local
operands <copy-tree>... <to>
when $*=*://*|^/*: does network

[svn revert]
does git, destroy "discards uncommitted changes to the files"
flags --remove-added
operands <write>...

[svn resolve|resolved]
does git
flags --accept=
operands <write>...
when --accept!=working: also destroy "discards one side of the conflict"

[svn cleanup]
does git
flags --remove-unversioned --remove-ignored --vacuum-pristines --include-externals
operands <write>...
when --remove-unversioned|--remove-ignored: also destroy "deletes untracked files"

[svn update,up]
does git, fetch
flags --accept= --set-depth=
operands <write>...
when --accept=theirs*|tf|tc|base: also destroy "discards local changes that conflict"

[svn switch,sw|merge]
does git, fetch
flags --accept= --dry-run --record-only --reintegrate --ignore-ancestry
operands <value> <arg>...
when --accept=theirs*|tf|tc|base: also destroy "discards local changes that conflict"

[svn checkout,co|export]
does fetch
operands <remote> <write-tree>
when #1: also <write> .

[svn commit,ci|lock|unlock]
does network
flags --no-unlock --keep-changelists
operands <read>...

[svn import]
does network
operands <read-tree> <value>
when #1: operands <value>
when #1: also <read-tree> .

[svn auth]
does secret "prints or changes stored credentials"
style inert
