[azd]
does uncatalogued
style inert
when $*=auth $*=token: also secret "prints an access token"
when $*=get-values|get-value: also secret "may print the environment's secrets"
when $*=down: also destroy "deletes cloud resources and their data"
example azd env get-values => never: secret
example azd down --purge => never: destroy
example azd up => trust: run
