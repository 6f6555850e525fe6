[dbt]
does run
globals --project-dir=<dir> --profiles-dir=<list> --profile= -t,--target= --target-path=<mkdir> --log-path=<mkdir>
globals --log-level= --log-format= --vars= -s,--select= -m,--models= --exclude= --selector= --threads= --state=<list> --defer
globals -q,--quiet -d,--debug -x,--fail-fast --warn-error

[dbt clean]
does code
flags --target-path=<delete-tree> --packages-install-path=<delete-tree>
recast --target-path <delete-tree>

[dbt parse|list,ls]
does code
flags --resource-type= --output=
operands <arg>...
example dbt parse => auto_run: code

[dbt compile|debug|test|source|docs]
does fetch
operands <arg>...

[dbt show]
does fetch
flags --inline=<sql> --limit=
operands <arg>...

[dbt deps|init]
does network
operands <arg>...

[dbt run|build|seed|snapshot|retry|clone]
does network
flags -f,--full-refresh
operands <arg>...
when -f: also destroy "drops and rebuilds incremental tables"
example dbt run --select orders => trust: network
example dbt build --full-refresh => never: destroy

[dbt run-operation]
does network
flags --args=
operands <arg>...
when $1=*drop*|*truncate*|*delete*: also destroy "may drop data from the database"
