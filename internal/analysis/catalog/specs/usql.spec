[usql]
use npm @remote
flags -c,--command=<sql>
stdin <sql>
example usql -c 'drop table users' => never: destroy
