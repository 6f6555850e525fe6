[clickhouse]
use npm @remote
flags -q,--query=<sql>
stdin <sql>
example clickhouse client -q 'drop table users' => never: destroy
