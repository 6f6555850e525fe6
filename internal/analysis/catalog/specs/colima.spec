[colima]
does uncatalogued
style inert
when $*=delete: also destroy "deletes the virtual machine and its data"
example colima delete => never: destroy
example colima start => trust: run
