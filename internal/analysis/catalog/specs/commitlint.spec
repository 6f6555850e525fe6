[commitlint]
does code
flags -f,--from= -t,--to= -l,--last --from-last-tag -c,--color --no-color -q,--quiet -V,--verbose -s,--strict -H,--help-url=
flags -v -h --print-config[=] -d,--cwd=<dir> -g,--config=<source> -x,--extends=<arg> -p,--parser-preset=<arg> -o,--format=<arg>
# The file after --edit is optional, so it is read as an operand.
flags -e,--edit[=<read>]
operands <read>
example commitlint --from HEAD~3 --to HEAD --verbose => auto_run: code
example commitlint --edit .env => never: secret
example commitlint -g ~/other/commitlint.config.js => full_access
