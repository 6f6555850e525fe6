[drizzle-kit]
does run
globals --config=<source> --schema=<arg> --out=<mkdir> --dialect= --driver= --url=<url> --host=<host> --verbose

[drizzle-kit generate|generate:*|check|check:*|up|up:*|export]
does code
flags --name= --custom --prefix= --breakpoints --sql
operands <arg>...
example drizzle-kit generate --name add_users => auto_run: code

[drizzle-kit migrate|pull|introspect|introspect:*|studio]
does network
operands <arg>...

[drizzle-kit push|push:*]
does network "changes the database's schema"
flags --force --strict
operands <arg>...
when --force: also destroy "may drop data from the database"
example drizzle-kit push => trust: network
example drizzle-kit push --force => never: destroy

[drizzle-kit drop]
does run, destroy "deletes a migration"
operands <arg>...
