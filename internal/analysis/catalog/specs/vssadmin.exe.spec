[vssadmin.exe]
does run
style raw
operands <value>...
when $1=delete|resize: also destroy "deletes shadow copies"
example vssadmin.exe delete shadows /all => never: destroy
