[dokku]
does uncatalogued
style inert
when $*=config|config:show|config:get|config:export: also secret "prints the app's secrets"
when $*=*:destroy|config:clear: also destroy "deletes the resource or its data"
example dokku config:show shop => never: secret
example dokku apps:destroy shop => never: destroy
example dokku apps:list => trust: run
