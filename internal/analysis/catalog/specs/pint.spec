[pint]
does code
style open
flags --config=<read> --preset= --output-to-file=<write> --cache-file=<write>
operands <arg>...
example ./vendor/bin/pint --dirty --test => auto_run: code
example pint ~/other => full_access
