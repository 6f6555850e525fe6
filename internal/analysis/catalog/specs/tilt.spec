[tilt]
does uncatalogued
style inert
when $*=down: also destroy "deletes cluster resources"
example tilt down => never: destroy
example tilt up => trust: run
