[taplo]
does query
globals --colors= --verbose -c,--config=<read> --no-auto-config
example taplo fmt --check => auto_run: code
example taplo get -f ~/.cargo/credentials.toml => never: secret

[taplo format,fmt]
does code
flags --check --diff -f,--force -o,--option= --stdin-filepath=
operands <edit>...
when #0 !--check: also <rewrite> .
when --check: operands <read>...

[taplo lint,check,validate]
does code
flags --no-schema --default-schema-catalogs --schema=<get> --schema-catalog=<get>
operands <read>...

[taplo get]
does query
flags -f,--file-path=<read> -o,--output-format= -s,--strip-newline --separator=
operands <value>
