# The driver and its connection string may come before the command.
[goose]
does network
style single-dash
flags -dir=<list> -table= -env=<read> -certfile=<read> -timeout= -s -v -allow-missing -no-versioning -no-color
operands <arg>...
when $2=*://*: operands <value> <url> <value>...
when $1=create|fix|validate: does code
when $*=down|down-to|reset|redo !$1=create: also destroy "reverts migrations"
example goose -dir migrations create add_users sql => auto_run: code
example goose postgres postgres://db.example.com/shop up => trust: network db.example.com
example goose -dir migrations sqlite3 app.db reset => never: destroy
