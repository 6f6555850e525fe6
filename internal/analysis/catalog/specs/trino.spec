[trino]
use npm @remote
flags --execute=<sql>
stdin <sql>
example trino --execute 'drop table users' => never: destroy
