[sf]
does uncatalogued
style inert
when $*=org $*=display: also secret "prints an access token"
when $*=*org:display*|*user:display|*password*: also secret "prints credentials"
when $*=delete|*:delete|*:delete:*: also destroy "deletes the org or its data"
example sf org display --verbose => never: secret
example sf org delete scratch => never: destroy
example sf org list => trust: run
