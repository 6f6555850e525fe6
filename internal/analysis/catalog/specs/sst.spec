[sst]
does uncatalogued
style inert
when $*=secret|secrets $*=list|get: also secret "prints the app's secrets"
when $*=state $*=export: also secret "prints the state with its secrets"
when $*=remove: also destroy "deletes the app's resources or secrets"
example sst secret list => never: secret
example sst remove --stage prod => never: destroy
example sst diff => trust: run
