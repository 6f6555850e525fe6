reach far

[sqlite3]
does code
style single-dash
flags -ascii -bail -batch -box -column -csv -echo -header,-headers -noheader -html -json -line -list -markdown -quote -table
flags -tabs -readonly -safe -nofollow -stats -version -help -separator= -newline= -nullvalue= -mmap= -vfs= -cmd=<sql>
flags -init=<sql-file>
operands <arg> <sql>...
when -readonly: operands <read> <sql>...
stdin <sql>
when -version|-help #0 !-cmd|-init: does query
example sqlite3 -header -column app.db 'SELECT * FROM users LIMIT 5' => auto_run: code
example sqlite3 app.db .schema => auto_run: code
example sqlite3 app.db 'DROP TABLE users' => never: destroy
example echo 'DELETE FROM users;' | sqlite3 app.db => never: destroy
example sqlite3 app.db '.shell id' => trust
example sqlite3 ~/other/app.db .tables => full_access
example sqlite3 -version => read_only
