[cockroach]
use npm @remote
flags -e,--execute=<sql>
stdin <sql>
example cockroach sql -e 'drop table users' => never: destroy
