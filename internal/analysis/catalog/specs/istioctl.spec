[istioctl]
does uncatalogued
style inert
when $*=uninstall: also destroy "deletes cluster resources"
example istioctl uninstall --purge => never: destroy
example istioctl analyze => trust: run
