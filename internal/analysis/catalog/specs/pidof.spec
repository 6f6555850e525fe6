[pidof]
does query
flags -s -x -q -o=
operands <value>...
prints number
example pidof node => read_only
