[eas]
does uncatalogued
style inert
flags --include-sensitive
when $*=env:pull|env:get: also secret "prints or saves the project's secrets"
when --include-sensitive: also secret "prints the project's secrets"
when $*=*:delete: also destroy "deletes data on the service"
example eas env:pull => never: secret
example eas branch:delete preview => never: destroy
example eas build:list => trust: run
