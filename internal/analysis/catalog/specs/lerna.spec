[lerna]
does query
globals --scope= --ignore= --since[=] --concurrency= --stream --parallel --no-bail --no-private --include-dependencies
globals --loglevel=
example lerna run test --scope web => auto_run: code
example lerna publish => trust: network
example lerna exec -- rm -r src => never: destroy

[lerna run]
does code
operands <workspace-task>
when #1: operands <value>... <workspace-task>

[lerna exec]
does run "runs a command in every package"
operands <joined>

[lerna list,ls|ll|la|changed|info]
does code
flags -a,--all -l,--long -p,--parseable --json --graph --toposort

[lerna publish|version|bootstrap|add]
use npm @remote
