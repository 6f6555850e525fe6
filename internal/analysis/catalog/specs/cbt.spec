[cbt]
does uncatalogued
style inert
when $*=delete*: also destroy "deletes tables or their data"
example cbt deletetable users => never: destroy
example cbt ls => trust: run
