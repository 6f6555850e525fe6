[pg_isready]
does service
use psql @connection
flags -q,--quiet -t,--timeout=
operands <value>
when !-d=*=*|*://*: recast -d <value>
example pg_isready -q -h localhost -d shop => read_only
example pg_isready -d host=db.example.com => trust
example pg_isready -h /tmp,db.example.com => trust: fetch
example pg_isready -h db.example.com -p 5432 => trust: fetch db.example.com
