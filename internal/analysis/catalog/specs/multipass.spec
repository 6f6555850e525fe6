[multipass]
does uncatalogued
style inert
when $*=delete|purge|restore: also destroy "deletes the virtual machine or its data"
example multipass delete --purge dev => never: destroy
example multipass list => trust: run
