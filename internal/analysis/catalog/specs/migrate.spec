[migrate]
does run
style single-dash
globals -path=<list> -source=<arg> -database=<url> -verbose -prefetch= -lock-timeout=

[migrate create]
does code
flags -ext= -dir=<mkdir> -seq -digits= -format= -tz=
operands <arg>...
example migrate create -ext sql -dir migrations -seq add_users => auto_run: code

[migrate version]
does fetch
operands <arg>...

[migrate up|force]
does network
operands <arg>...
example migrate -path migrations -database postgres://db.example.com/shop up => trust: network db.example.com

[migrate down|drop|goto]
does network, destroy "may drop data from the database"
operands <arg>...
example migrate -path migrations -database "$DB" down 1 => never: destroy
