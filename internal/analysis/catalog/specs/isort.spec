[isort]
does code
style open
flags --settings-path,--settings-file,--settings,--sp=<read>
operands <arg>...
flags -c,--check,--check-only --diff -d,--stdout
when !-c|--diff|-d: operands <rewrite>...
example isort --profile black --check-only . => auto_run: code
example isort ~/other => full_access
