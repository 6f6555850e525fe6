reach far

[chown]
does query
also retouch
style abbreviate
flags -R,--recursive -c,--changes -f,--silent,--quiet -v,--verbose -h,--no-dereference
flags --dereference -H -L -P -n -x --from= --preserve-root --no-preserve-root --reference=<list>
operands <value> <write>...
when -R: operands <value> <edit-tree>...
when --reference: operands <write>...
when --reference -R: operands <edit-tree>...
when -L: search follow
example chown dev:staff README.md => auto_edit: write README.md
example chown -R dev ~/other => full_access
