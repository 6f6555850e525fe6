[markdownlint]
does code
style open
flags -c,--config=<source> -r,--rules=<source> -o,--output=<write> -p,--ignore-path=<read> -i,--ignore= -f -d -q -j
operands <arg>...
flags -f,--fix
when -f: operands <rewrite>...=.
example markdownlint --fix docs README.md => auto_run: code
example markdownlint -r ~/other/rule.js docs => full_access
