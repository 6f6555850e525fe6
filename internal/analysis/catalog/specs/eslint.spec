[eslint]
does code
style open
flags -c,--config=<source> --rulesdir=<source> --parser=<source> -f,--format=<source> --ignore-path=<read> --ignore-pattern=
flags -o,--output-file=<write> --cache-location=<write> --rule= --ext= --max-warnings= --init --inspect-config --mcp
operands <arg>...
flags --fix[=]
when --fix: operands <rewrite>...=.
when --init|--inspect-config|--mcp: does network "installs a package"
example eslint --fix 'src/**/*.ts' --max-warnings 0 => auto_run: code
example eslint -c ~/other/eslint.config.js . => full_access
example eslint --init => trust: network
