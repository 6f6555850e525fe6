[pbzip2]
does query
flags -c,--stdout -d,--decompress -f,--force -k,--keep -t,--test -q,--quiet -v,--verbose -1,--fast -9,--best -p[=] -b[=] -m[=]
operands <edit>...
when -c|-t: operands <read>...
when -d !-c: operands <unpack>...
when -d !-c $*!=*.bz2: also unknown "makes up a name for its output"
when #1+ !-d|-c|-t: also <suffix> .bz2
means consumes pbzip2
means keeps -k
example pbzip2 -p4 -k README.md => auto_edit: write README.md.bz2
example pbzip2 --to-stdout README.md => trust: unknown
