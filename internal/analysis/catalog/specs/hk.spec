[hk]
does query
globals -v,--verbose -q,--quiet --silent -n,--no-progress -j,--jobs= -p,--profile= -s,--slow --json --trace -h
globals --hkrc=<source> --cd=<dir>
example hk check --all => auto_run: code
example hk fix -S prettier src/main.go => auto_run: code
example hk run pre-commit => auto_run: code
example hk install => never: implant

[@hook]
does code
flags -a,--all -c,--check -f,--fix -e,--exclude= -g,--glob= -P,--plan -S,--step= --skip-step= --from-ref= --to-ref= --pr
flags --fail-fast --no-fail-fast --stage --no-stage --stash= --stats --safe --format= -W,--why[=]
flags --files0-from=<read> --junit-xml=<write> --sarif=<write>

[hk check,c|fix,f]
use @hook
operands <arg>...

[hk run,r]
use @hook
operands <task> <arg>...

[hk test|validate]
does code
flags --list --name= --step=

[hk config dump|get|explain|sources]
does code
flags --format=
operands <value>

[hk util]
does code
style open
operands <value> <arg>...

[hk version|builtins|completion|help]
does query
operands <value>...

[hk install,i]
does implant "installs git hooks"
style inert

[hk uninstall]
does git, <delete> .git/hooks/pre-commit
