reach anything

[just]
does code
style stop
flags -l,--list --summary -s,--show --usage --dump --json --groups --variables --evaluate --fmt --check --init -n,--dry-run -V -h
flags -u,--unsorted --unstable -q,--quiet -v,--verbose --yes --no-deps --no-dotenv --no-aliases --list-submodules --explain --one
flags --timestamp --color= --dump-format= --list-heading= --list-prefix= --group= --allow-missing --highlight --no-highlight
flags -f,--justfile=<source> -d,--working-directory=<dir> -E,--dotenv-path=<read> --dotenv-filename=<read> --shell=<program>
flags -c,--command=<command> --set=<value><arg>
# Only the justfile can tell a recipe's argument from the next recipe.
operands <just-task>...=.DEFAULT
when #1+ !$*!=*=*: also <just-task> .DEFAULT
when $*=/*|../*|*/../*|*=/*: also unknown "passes a path outside the project"
when $1=*/*: also <source> -
when -l|--summary|-s|--usage|--dump|--json|--groups|--variables|-V|-h: does query, <list> .
when -l|--summary|-s|--usage|--dump|--json|--groups|--variables|-V|-h|-n|--evaluate|--fmt|--init|-c: operands <value>...
when --evaluate: also secret "prints variables, which may come from .env"
example just --list => read_only
example just test -v => auto_run: code
example just build deploy => trust: network
example just -n deploy => auto_run: code
example just -c rm -r src => never: destroy
example just -f ~/other/justfile test => full_access
