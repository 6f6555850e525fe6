[cut]
does query
style abbreviate
flags -b,--bytes= -c,--characters= -d,--delimiter= -f,--fields= -n -w
flags --complement -s,--only-delimited --output-delimiter= -z,--zero-terminated
operands <read>...
when #0 !--complement|-z|-b|-c|-w !-f*2 !-d*2 -f=1 -d=:: prints first-field
example cut -d/ -f2- README.md => read_only: read README.md
example cut -d= -f2 .env => never: secret
