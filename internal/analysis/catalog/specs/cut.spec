[cut]
does query
style abbreviate
flags -b,--bytes= -c,--characters= -d,--delimiter= -f,--fields= -n -w
flags --complement -s,--only-delimited --output-delimiter= -z,--zero-terminated
operands <read>...
example cut -d/ -f2- README.md => read_only: read README.md
example cut -d= -f2 .env => never: secret
