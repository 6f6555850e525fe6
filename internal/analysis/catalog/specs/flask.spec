[flask]
does query
globals -A,--app=<arg> -e,--env-file=<read> --debug --no-debug
example flask --app app run -p 5001 => auto_run: code
example flask db upgrade => trust: run
example flask db downgrade => never: destroy

[flask run|routes]
does code
style open
flags -h,--host= -p,--port=
operands <arg>...

[flask shell]
does code
stdin <python>

[flask db migrate|revision|current|history|heads|show|check|init]
does code
flags -m,--message= --autogenerate -v,--verbose -d,--directory=<source>
operands <value>

[flask db downgrade|drop*|reset*]
does destroy "undoes migrations or drops tables"
style inert

[flask drop*|reset*|init-db,initdb,init_db]
does destroy "may empty the database"
style inert
