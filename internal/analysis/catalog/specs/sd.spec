[sd]
does query
flags -p,--preview -F,-s,--fixed-strings,--string-mode -f,--flags= -n,--max-replacements= -A,--across
operands <value> <value> <edit>...
when -p: operands <value> <value> <read>...
example sd old new README.md => auto_edit: write README.md
example sd -p old new README.md => read_only: read README.md
example echo a | sd a b => read_only
