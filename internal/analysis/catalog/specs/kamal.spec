[kamal]
does uncatalogued
style inert
when $*=secrets $*=print|fetch|extract: also secret "prints secrets"
when $*=remove: also destroy "deletes containers or their data from the servers"
example kamal secrets print => never: secret
example kamal accessory remove db => never: destroy
example kamal details => trust: run
