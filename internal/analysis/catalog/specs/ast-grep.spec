[ast-grep]
use @run
example ast-grep --pattern 'fmt.Println($A)' --lang go --json src => read_only
example ast-grep -p 'old($A)' -r 'new($A)' -U src => auto_edit
example ast-grep -p '$A' -l bash .env => never: secret

[ast-grep run]
use @run
example ast-grep run -p 'main()' => read_only

[ast-grep scan]
does code
use @files
flags -c,--config=<read> -r,--rule=<read> --inline-rules= --filter= --format= --report-style= --error[=] --warning[=] --off[=]
example ast-grep scan -r rules/no-print.yml => auto_run: code

[ast-grep test]
does code
flags -c,--config=<read> -t,--test-dir=<read> -f,--filter= -U,--update-all --skip-snapshot-tests
example ast-grep test => auto_run: code

[@run]
does query
use @files
flags -p,--pattern= -l,--lang= -r,--rewrite= -k,--kind= --selector= --strictness= --debug-query[=] --heading=

[@files]
flags --json[=] --color= --globs= --no-ignore= --follow --stdin -j,--threads= -A,--after=
flags -B,--before= -C,--context= --inspect= --files-with-matches -U,--update-all -i,--interactive
operands <search>...=.
when -U|-i: operands <edit-tree>...=.
search unchecked recursive skip-hidden skip-ignored
when --no-ignore|--globs: search hidden ignored
when --follow: search follow
