[tac]
does query
flags -b,--before -r,--regex -s,--separator=
operands <read>...
example tac README.md => read_only: read README.md
example tac .env => never: secret
