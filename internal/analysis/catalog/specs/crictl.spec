[crictl]
does uncatalogued
style inert
when $*=rm|rmi|rmp: also destroy "deletes containers or images"
example crictl rmi --prune => never: destroy
example crictl ps => trust: run
