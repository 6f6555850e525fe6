[md5]
does query
flags -q -r -p -s=
operands <read>...
example md5 -q README.md => read_only: read README.md
example md5 -s text => read_only
