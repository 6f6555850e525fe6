[oxlint]
does code
style open
flags -c,--config=<read> --tsconfig=<read> --ignore-path=<read> --ignore-pattern=
operands <arg>...
flags --fix[=]
when --fix: operands <rewrite>...=.
example oxlint --fix -D correctness src => auto_run: code
example oxlint --fix ~/other => full_access
