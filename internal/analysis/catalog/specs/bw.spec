[bw]
does uncatalogued
style inert
when $*=get|export|unlock|login|serve|receive: also secret "prints from the vault, or opens it"
when $*=list|edit|create $*=item|items: also secret "prints passwords"
when $*=delete: also destroy "deletes from the vault"
example bw get password github => never: secret
example bw list items --search github => never: secret
example bw delete item 7063feab => never: destroy
example bw list folders => trust: run
