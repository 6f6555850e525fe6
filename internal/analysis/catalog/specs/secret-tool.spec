[secret-tool]
does uncatalogued
style inert
when $*=lookup|search: also secret "prints from the keyring"
when $*=clear: also destroy "deletes from the keyring"
example secret-tool lookup service github => never: secret
example secret-tool clear service github => never: destroy
