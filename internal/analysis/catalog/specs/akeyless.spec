[akeyless]
does uncatalogued
style inert
when $*=get-secret-value|get-*-secret-value|get-value|auth|decrypt: also secret "prints secrets"
when $*=delete|delete-*: also destroy "deletes from the vault"
example akeyless get-secret-value --name db => never: secret
example akeyless list-items => trust: run
