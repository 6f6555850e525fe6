[conjur]
does uncatalogued
style inert
when $*=variable $*=get: also secret "prints a secret"
when $*=rotate-api-key|authenticate: also secret "prints credentials"
example conjur variable get -i db/password => never: secret
example conjur whoami => trust: run
