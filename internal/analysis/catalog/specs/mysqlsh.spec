[mysqlsh]
use npm @remote
flags -e,--execute=<sql>
stdin <sql>
example mysqlsh -e 'drop table users' => never: destroy
