[prettier]
does code
style open
flags -w,--write -c,--check -l,--list-different -u,--ignore-unknown --config=<source> --plugin=<source> --ignore-path=<read>
flags --cache-location=<write> --stdin-filepath= --parser= --log-level=
operands <arg>...
when -w: operands <rewrite>...
when !-w|-c|-l|--stdin-filepath: operands <read-tree>...
means expands prettier
example prettier --write README.md => auto_run: code
example prettier --write ~/other => full_access
example prettier .env => never: secret
