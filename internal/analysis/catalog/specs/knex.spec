[knex]
does run
globals --knexfile=<source> --cwd=<dir> --env= --client= --connection=<url> --migrations-directory=<arg> --debug --esm
globals --verbose

[knex init|migrate:make|seed:make]
does code
flags -x= --stub=<read>
operands <arg>...
example knex migrate:make add_users -x ts => auto_run: code

[knex migrate:list|migrate:status|migrate:currentVersion]
does fetch
operands <arg>...

[knex migrate:latest|migrate:up|migrate:unlock|seed:run]
does network
operands <arg>...
example knex migrate:latest --env test => trust: network

[knex migrate:rollback|migrate:down]
does network, destroy "reverts migrations"
operands <arg>...
example knex migrate:rollback --all => never: destroy
