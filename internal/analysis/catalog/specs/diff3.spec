[diff3]
does query
flags -m,--merge -A,--show-all -e,--ed -E,--show-overlap -a,--text -L,--label= --diff-program=<program>
operands <read>...
example diff3 -m a.txt base.txt b.txt => read_only: read base.txt
