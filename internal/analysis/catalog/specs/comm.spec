[comm]
does query
style abbreviate
flags -1 -2 -3 -i --check-order --nocheck-order --output-delimiter= --total -z,--zero-terminated
operands <read> <read>
example comm -23 <(sort README.md) docs/guide.md => read_only: read docs/guide.md
example comm README.md .env => never: secret
