[dropuser]
does network, destroy "drops the database role"
use psql @connection
flags --if-exists -e,--echo -i,--interactive
operands <value>
example dropuser app => never: destroy
example dropuser --version => read_only
