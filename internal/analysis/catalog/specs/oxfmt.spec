[oxfmt]
use oxlint
flags --check --list-different
when !--check|--list-different: operands <rewrite>...=.
example oxfmt --check . => auto_run: code
example oxfmt ~/other => full_access
