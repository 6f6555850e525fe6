[temporal]
does uncatalogued
style inert
when $*=delete|terminate: also destroy "deletes or ends workflows"
example temporal operator namespace delete -n shop => never: destroy
example temporal workflow list => trust: run
