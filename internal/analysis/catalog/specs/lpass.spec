[lpass]
does uncatalogued
style inert
flags --format=
when $*=show|export|generate: also secret "prints passwords"
when --format=*%ap*|*%fv*: also secret "prints passwords"
when $*=rm: also destroy "deletes from the vault"
example lpass show --password github => never: secret
example lpass ls => trust: run
