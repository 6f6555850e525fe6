[expand]
does query
style number
flags -t,--tabs= -i,--initial -a,--all --first-only
operands <read>...
example expand -t 4 src/main.go => read_only: read src/main.go
