[swiftlint]
does code
style open
flags --config=<read> --output=<write> --write-baseline=<write> --cache-path=<mkdir> --working-directory=<dir> --reporter=
operands <arg>...
flags --fix,--autocorrect
when --fix: operands <rewrite>...=.
example swiftlint lint --strict --quiet => auto_run: code
example swiftlint --fix ~/other => full_access
