[paste]
does query
style abbreviate
flags -d,--delimiters= -s,--serial -z,--zero-terminated
operands <read>...
example ls | paste -sd, - => read_only
example paste README.md .env => never: secret
