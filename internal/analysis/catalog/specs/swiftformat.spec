[swiftformat]
does code
style open
flags --config=<read> --output=<write> --report=<write> --swiftversion= --rules= --disable= --enable= --exclude=
operands <arg>...
flags --lint --dryrun,--dry-run
when !--lint|--dryrun: operands <rewrite>...=.
example swiftformat --lint . => auto_run: code
example swiftformat ~/other => full_access
