[fold]
does query
style number
flags -b,--bytes -s,--spaces -w,--width=
operands <read>...
example fold -sw 80 README.md => read_only: read README.md
