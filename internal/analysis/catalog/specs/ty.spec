[ty]
does query
example ty check src --output-format concise => auto_run: code
example ty version => read_only

[ty check]
does code
style open
flags --project=<source> --config-file=<read> --exclude=
operands <arg>...

[ty version]
does query
