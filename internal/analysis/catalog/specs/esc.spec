reach runner run
reach far run

[esc]
does uncatalogued
style inert
operands <value>...
flags --show-secrets
when $*=open: does uncatalogued, secret "prints the environment's secrets"
when --show-secrets: does uncatalogued, secret "prints the environment's secrets"
when $*=rm: does uncatalogued, destroy "deletes the environment or its values"
example esc open shop/prod => never: secret
example esc env ls => trust: run

[esc run]
does uncatalogued
style inert
operands <value> <command>
example esc run shop/prod -- env => never: secret
