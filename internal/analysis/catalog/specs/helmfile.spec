[helmfile]
does uncatalogued
style inert
when $*=destroy|delete: also destroy "deletes the releases and their resources"
example helmfile -e prod destroy => never: destroy
example helmfile lint => trust: run
