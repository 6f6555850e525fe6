[zcat]
does query
flags -f,--force -q,--quiet -c -d
operands <read>...
example zcat build/out.log.gz => read_only: read build/out.log.gz
example zcat -f .env => never: secret
