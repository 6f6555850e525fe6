[snowsql]
use npm @remote
flags -q,--query=<sql> -D,--variable=<sql-variable>
stdin <sql>
example snowsql -q 'drop table users' => never: destroy
