[snow]
use npm @remote
flags -q,--query=<sql> -D,--variable=<sql-variable>
stdin <sql>
example snow sql -q 'drop table users' => never: destroy
