[snowsql]
use npm @remote
flags -q,--query=<sql>
stdin <sql>
example snowsql -q 'drop table users' => never: destroy
