[mongodump]
does fetch
use mongosh @connection
flags -h=<host> --uri=<url> --config=<read> -d,--db= -c,--collection= -q,--query= -o,--out=<write-tree> --archive[=<write>]
flags --gzip --oplog --quiet
operands <url>
example mongodump --db shop --out build/dump => trust: fetch
example mongodump --archive=/etc/shop.gz => full_access
