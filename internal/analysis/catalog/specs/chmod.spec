reach far

[chmod]
does query
also retouch
style abbreviate
flags -R,--recursive -c,--changes -f,--silent,--quiet -v,--verbose -h
flags -H -L -P --preserve-root --no-preserve-root --reference=<list> -N
# A mode that takes a permission away looks like a flag.
flags -r -w -x -X -s -t
operands <value> <write>...
when -R: operands <value> <edit-tree>...
when -r|-w|-x|-X|-s|-t|-N|--reference: operands <write>...
when -r|-w|-x|-X|-s|-t|-N|--reference -R: operands <edit-tree>...
when -L: search follow
example chmod +x scripts/check.sh => auto_edit: write scripts/check.sh
example chmod -x README.md => auto_edit: write README.md
example chmod -R u+w src => auto_edit
example chmod 644 .env => never: secret
example chmod +x .git/hooks/pre-commit => never: implant
example chmod -R 777 ~/other => full_access
