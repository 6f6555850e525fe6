[join]
does query
style abbreviate
flags -a= -e= -i,--ignore-case -j= -o= -t= -v= -1= -2= --check-order --nocheck-order --header -z,--zero-terminated
operands <read>...
example join -t, -1 2 README.md docs/guide.md => read_only: read README.md, read docs/guide.md
example join -a1 .env README.md => never: secret
