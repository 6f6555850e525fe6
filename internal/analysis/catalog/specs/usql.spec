[usql]
use npm @remote
flags -c,--command=<sql> -v,--set,--variable=<sql-variable>
stdin <sql>
example usql -c 'drop table users' => never: destroy
