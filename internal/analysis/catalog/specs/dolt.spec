[dolt]
use npm @remote
flags -q,--query=<sql>
stdin <sql>
example dolt sql -q 'drop table users' => never: destroy
