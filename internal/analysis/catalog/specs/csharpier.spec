[csharpier]
does code
style open
flags --config-path=<read> --ignore-path=<read>
operands <arg>...
flags --check
when !--check !$1=check: operands <rewrite>...=.
example csharpier format . => auto_run: code
example csharpier format ~/other => full_access
