[json.tool]
does query
flags --sort-keys --no-ensure-ascii --json-lines --tab --no-indent --compact --indent=
operands <read> <write>
example python -m json.tool a.json b.json => auto_run: read a.json, write b.json
example python -m json.tool .env => never: secret
