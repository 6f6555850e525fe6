[keyring]
does uncatalogued
style inert
when $*=get: also secret "prints a password"
when $*=del: also destroy "deletes a password"
example keyring get service user => never: secret
example keyring --list-backends => trust: run
example python3 -m keyring get service user => never: secret
