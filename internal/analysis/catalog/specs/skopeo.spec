[skopeo]
does uncatalogued
style inert
when $*=delete: also destroy "deletes images from the registry"
example skopeo delete docker://example.com/app:1 => never: destroy
