[zipinfo]
does query
flags -1 -2 -s -m -l -v -h -t -T -z
operands <read> <value>...
example zipinfo -1 build/app.zip => read_only: read build/app.zip
