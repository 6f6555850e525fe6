[oras]
does uncatalogued
style inert
when $*=delete|rm|remove: also destroy "deletes artifacts from the registry"
example oras manifest delete example.com/app:1 => never: destroy
