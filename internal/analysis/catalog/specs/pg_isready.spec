[pg_isready]
does fetch
use psql @connection
flags -q,--quiet -t,--timeout=
operands <value>
example pg_isready -q => trust: fetch
example pg_isready -h db.example.com -p 5432 => trust: fetch db.example.com
