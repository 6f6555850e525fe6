[mysqladmin]
does network
use mysql @connection
flags -f,--force -s,--silent -w,--wait[=] -i,--sleep= -c,--count=
operands <value>...
when #1 $1=ping|status|version|processlist|variables|extended-status: does fetch
when #1 $1=ping|status|version !--login-path|--defaults-file|--defaults-extra-file: does service
when $*=dr|dro|drop: also destroy "drops the database"
when $*=sh|shu|shut*: also machine "stops the database server"
example mysqladmin -h 127.0.0.1 ping => read_only
example mysqladmin -h db.example.com ping => trust: fetch db.example.com
example mysqladmin -f drop shop => never: destroy
