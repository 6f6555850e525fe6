[alembic]
does run
globals -c,--config=<read> -n,--name= -x= -q,--quiet --raiseerr

[alembic init|merge|heads|history|branches|show|list_templates]
does code
flags -m,--message= -t,--template= -v,--verbose -r,--rev-range= --rev-id= -i,--indicate-current
operands <arg>...
when -i: does fetch
example alembic heads => auto_run: code

[alembic revision]
does code
flags -m,--message= --autogenerate --rev-id= --head= --branch-label= --depends-on= --version-path=<mkdir> --sql
operands <arg>...
when --autogenerate: also fetch "compares the models with the database"
example alembic revision -m 'drop legacy users' => auto_run: code

[alembic current|check]
does fetch
flags -v,--verbose
operands <arg>...

[alembic upgrade|stamp]
does network "applies migrations"
flags --sql --tag= --purge
operands <arg>...
when --sql: does code
example alembic -c alembic.ini upgrade head => trust: network

[alembic downgrade]
does network, destroy "reverts migrations"
style number
flags --sql --tag=
operands <arg>...
when --sql: does code
example alembic downgrade -1 => never: destroy
