[pg_dropcluster]
does uncatalogued
style inert
when #1+: also destroy "deletes the cluster and its databases"
example pg_dropcluster --stop 16 main => never: destroy
