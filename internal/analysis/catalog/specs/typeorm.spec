[typeorm]
does run
globals -d,--dataSource=<source> -t=

[typeorm migration:create|entity:create|subscriber:create]
does code
operands <arg>...
example typeorm migration:create src/migrations/AddUsers => auto_run: code

[typeorm migration:show|migration:generate|schema:log]
does fetch
operands <arg>...

[typeorm migration:run|cache:clear|init]
does network
operands <arg>...
example typeorm -d src/data-source.ts migration:run => trust: network

[typeorm query]
does network
operands <sql>

[typeorm migration:revert|schema:drop|schema:sync]
does network, destroy "may drop data from the database"
operands <arg>...
example typeorm schema:drop -d src/data-source.ts => never: destroy
