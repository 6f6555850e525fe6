[hexdump]
does query
flags -b -c -C,--canonical -d -o -x -v,--no-squeezing -e,--format= -f,--format-file=<read> -n,--length= -s,--skip=
operands <read>...
example hexdump -C -n 32 README.md => read_only: read README.md
example hexdump -C .env => never: secret
