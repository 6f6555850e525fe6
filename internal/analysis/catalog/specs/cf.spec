[cf]
does uncatalogued
style inert
when $*=env|oauth-token|service-key|ssh-code: also secret "prints credentials"
when $1=d|ds: also destroy "deletes the resource or its data"
when $*=delete|delete-*|purge-*: also destroy "deletes the resource or its data"
example cf env shop => never: secret
example cf delete-service db -f => never: destroy
example cf apps => trust: run
