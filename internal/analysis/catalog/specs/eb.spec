[eb]
does uncatalogued
style inert
when $*=printenv: also secret "prints the environment's secrets"
when $*=terminate: also destroy "deletes the environment and its resources"
example eb printenv => never: secret
example eb terminate prod => never: destroy
example eb status => trust: run
