[consul]
does uncatalogued
style inert
when $*=acl $*=bootstrap|token: also secret "prints access tokens"
when $*=delete|restore: also destroy "deletes or overwrites stored data"
example consul kv delete -recurse shop/ => never: destroy
example consul members => trust: run
