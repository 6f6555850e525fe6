[snow]
use npm @remote
flags -q,--query=<sql>
stdin <sql>
example snow sql -q 'drop table users' => never: destroy
