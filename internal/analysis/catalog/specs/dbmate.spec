[dbmate]
does run
globals -u,--url=<url> -e,--env= --env-file=<read> -d,--migrations-dir=<arg> -s,--schema-file=<write> --migrations-table=
globals --no-dump-schema --wait --wait-timeout=

[dbmate new,n]
does code
operands <arg>...
example dbmate new add_users => auto_run: code

[dbmate status|wait|dump]
does fetch
operands <arg>...

[dbmate up|migrate|create|load]
does network
operands <arg>...
example dbmate up => trust: network

[dbmate drop|rollback,down]
does network, destroy "drops data from the database"
operands <arg>...
example dbmate --wait drop => never: destroy
