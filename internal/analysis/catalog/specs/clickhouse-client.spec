[clickhouse-client]
does network
flags -h,--host=<host> --port= -u,--user= --password[=] -d,--database= -q,--query=<sql> --queries-file=<sql-file>
flags -C,--config-file=<read> -f,--format= -s,--secure -n,--multiquery -m,--multiline -t,--time
operands <sql>...
when $1=clickhouse:*: operands <url> <sql>...
stdin <sql>
example clickhouse-client -h db.example.com -q 'SELECT 1' => trust: network db.example.com
example clickhouse-client --query 'TRUNCATE TABLE events' => never: destroy
