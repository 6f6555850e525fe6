[isort]
does code
style open
flags --settings-path,--settings-file,--settings,--sp=<read>
operands <arg>...
example isort --profile black --check-only . => auto_run: code
example isort ~/other => full_access
