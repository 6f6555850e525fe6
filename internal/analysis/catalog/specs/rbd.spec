[rbd]
does uncatalogued
style inert
when $*=rm|remove|purge|rollback|revert: also destroy "deletes images or their changes"
example rbd rm pool/image => never: destroy
example rbd ls => trust: run
