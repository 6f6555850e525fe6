[cat]
does query
style abbreviate
flags -A,--show-all -b,--number-nonblank -e -E,--show-ends -n,--number
flags -s,--squeeze-blank -t -T,--show-tabs -u -v,--show-nonprinting -l
operands <read>...
when #0 !-A|-b|-e|-E|-n|-s|-t|-T|-v: prints input
example cat -n README.md docs/guide.md => read_only: read README.md, read docs/guide.md
example cat .env => never: secret
example cat ~/other/file.txt => full_access: read ~/other/file.txt
