[mycli]
use npm @remote
flags -e,--execute=<sql>
stdin <sql>
example mycli -e 'drop table users' => never: destroy
