[rev]
does query
operands <read>...
example rev README.md => read_only: read README.md
example rev .env => never: secret
