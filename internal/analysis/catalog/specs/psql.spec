reach far

[psql]
does network
use @connection
flags -c,--command=<sql> -f,--file=<sql-file> -o,--output=<write> -L,--log-file=<write> -l,--list -v,--set,--variable=<sql-variable> -V
flags -X,--no-psqlrc -1,--single-transaction -a,--echo-all -b,--echo-errors -e,--echo-queries -E,--echo-hidden
flags -n,--no-readline -q,--quiet -s,--single-step -S,--single-line -A,--no-align --csv -F,--field-separator= -H,--html
flags -P,--pset= -R,--record-separator= -t,--tuples-only -T,--table-attr= -x,--expanded -z,--field-separator-zero
flags -0,--record-separator-zero
style abbreviate
operands <value> <value>
when $1=*://*|*=*: operands <url> <value>
stdin <sql>
# A script or a variable may hold client commands, and -o may name a pipe to a program.
when -f|-v|-o: strays
when -l !-c|-f: does fetch
when -l #0 !-c|-f|-d|-v|-o|-L|-P !-h!=localhost|127.0.0.1|/*: does service
when -V #0 !-c|-f: does query
example psql -h db.example.com -U app -d shop -Atc 'SELECT count(*) FROM users' => trust: network db.example.com
example psql postgres://app@db.example.com/shop -f schema.sql => trust: network db.example.com, read schema.sql
example psql -d postgres://app@db.example.com/shop -c 'SELECT 1' => trust: network db.example.com
example psql shop -c 'DELETE FROM users WHERE id = 1' => trust: network
example psql -h localhost -U app -l => read_only
example psql -h db.example.com -l => trust: fetch db.example.com
example psql -l -d host=db.example.com => trust
example psql shop -c 'DELETE FROM users' => never: destroy
example echo 'DROP TABLE users' | psql shop => never: destroy
example echo ':x' | psql shop -v 'x=DROP TABLE users' => never: destroy
example psql shop -o '|rm -r src' -c 'SELECT 1' => trust: unknown
example psql shop -o ~/other/out.txt -c 'SELECT 1' => full_access: write ~/other/out.txt

[@connection]
flags -h,--host=<host> -p,--port=<port> -U,--username= -d,--dbname=<database> -w,--no-password -W,--password
dials 5432 postgres:// postgresql://
