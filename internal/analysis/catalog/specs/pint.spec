[pint]
does code
style open
flags --config=<read> --preset= --output-to-file=<write> --cache-file=<write>
operands <arg>...
flags --test --bail
when !--test|--bail: operands <rewrite>...=.
example ./vendor/bin/pint --dirty --test => auto_run: code
example pint ~/other => full_access
