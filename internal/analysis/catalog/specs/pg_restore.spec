[pg_restore]
does network
use psql @connection
style abbreviate
flags -f,--file=<write> -F,--format= -j,--jobs= -l,--list -L,--use-list=<read> -v,--verbose -a,--data-only -s,--schema-only
flags -c,--clean -C,--create -e,--exit-on-error -O,--no-owner -x,--no-privileges,--no-acl -n,--schema= -N,--exclude-schema=
flags -t,--table= -1,--single-transaction --if-exists --disable-triggers --section= --role=
operands <read>
when -l !-d: does query
when -c -d: also destroy "drops the existing tables"
example pg_restore -l build/shop.dump => read_only
example pg_restore -d shop build/shop.dump => trust: network
example pg_restore --clean --if-exists -d shop build/shop.dump => never: destroy
