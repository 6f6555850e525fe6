[cqlsh]
use npm @remote
flags -e,--execute=<sql>
stdin <sql>
example cqlsh -e 'drop table users' => never: destroy
