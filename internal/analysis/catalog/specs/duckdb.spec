[duckdb]
does code
style single-dash
flags -ascii -bail -batch -box -column -csv -echo -header -noheader -html -json -line -list -markdown -quote -table
flags -readonly -safe -no-stdin -version -help -separator= -newline= -nullvalue= -c,-s=<sql> -cmd=<sql> -f=<sql-file>
flags -init=<sql-file>
operands <arg> <sql>...
when -readonly: operands <read> <sql>...
stdin <sql>
when -version|-help #0 !-c|-cmd|-f|-init: does query
example duckdb :memory: -c 'SELECT 42' => auto_run: code
example duckdb app.duckdb -c 'TRUNCATE events' => never: destroy
example duckdb -c "SELECT * FROM read_csv('.env')" => never: secret
