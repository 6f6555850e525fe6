[tsort]
does query
operands <read>
example tsort README.md => read_only: read README.md
