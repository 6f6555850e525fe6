[amplify]
does uncatalogued
style inert
when $*=secret $*=get: also secret "prints a secret"
when $*=delete|remove: also destroy "deletes cloud resources or their data"
example amplify delete => never: destroy
example amplify status => trust: run
