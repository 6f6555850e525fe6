[sqlx]
does run
globals -D,--database-url=<url> --source=<arg> --no-dotenv --connect-timeout=

[sqlx prepare]
does fetch
operands <arg>...

[sqlx migrate,mig add|build-script]
does code
flags -r -s,--sequential -t,--timestamp
operands <arg>...
example sqlx migrate add -r add_users => auto_run: code

[sqlx migrate,mig revert]
does network, destroy "reverts migrations"
flags --dry-run --target-version=
operands <arg>...
when --dry-run: does fetch

[sqlx database,db drop|reset]
does network, destroy "empties the database"
operands <arg>...
example sqlx database reset -y => never: destroy

[sqlx migrate,mig|database,db *]
does network
operands <arg>...
example sqlx migrate run => trust: network
