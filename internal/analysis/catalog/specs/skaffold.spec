[skaffold]
does uncatalogued
style inert
when $*=delete: also destroy "deletes cluster resources"
example skaffold delete => never: destroy
example skaffold build => trust: run
