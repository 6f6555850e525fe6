[modal]
does uncatalogued
style inert
flags --no-redact
when --no-redact: also secret "prints an access token"
when $*=delete|rm|clear: also destroy "deletes data on the service"
example modal volume delete models => never: destroy
example modal app list => trust: run
