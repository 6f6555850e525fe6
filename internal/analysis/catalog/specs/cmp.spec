[cmp]
does query
style abbreviate
flags -b,--print-bytes -i,--ignore-initial= -l,--verbose -n,--bytes= -s,--quiet,--silent -h -x -z
operands <read> <read> <value>...
example cmp -s README.md docs/guide.md => read_only: read docs/guide.md
example cmp -l .env README.md => never: secret
