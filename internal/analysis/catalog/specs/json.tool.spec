[json.tool]
does query
flags --sort-keys --no-ensure-ascii --json-lines --tab --no-indent --compact --indent=
operands <read> <write>
example python -m json.tool a.json b.json => auto_edit: read a.json, write b.json
example python -m json.tool README.md => read_only
example python -m json.tool .env => never: secret
