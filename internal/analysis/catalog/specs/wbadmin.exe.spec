[wbadmin.exe]
does machine "manages backups"
style raw
operands <value>...
when $1=delete: also destroy "deletes backups"
example wbadmin.exe delete catalog => never: destroy
