[ruff]
does query
flags -V
globals -v,--verbose -q,--quiet -s,--silent --isolated --color= --config=<arg>
example ruff check --fix --select E,F . => auto_run: code
example ruff format --check src => auto_run: code
example ruff format ~/other => full_access
example ruff rule E501 => read_only

[ruff check|analyze|clean]
does code
style open
flags -o,--output-file=<write> --cache-dir=<write-tree> --exclude= --extend-exclude= --per-file-ignores= --stdin-filename= -n -e
flags -w
operands <arg>...
flags --fix --fix-only --add-noqa[=] --diff
when --fix|--fix-only|--add-noqa !--diff: operands <rewrite>...=.

[ruff format]
use ruff check
flags --check
means rewrites
when !--check|--diff: operands <rewrite>...=.

[ruff rule|config|linter|version|help]
does query
flags --all --output-format=
operands <value>
