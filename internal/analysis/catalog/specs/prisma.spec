[prisma]
does run
globals --schema=<read> --config=<source> --url=<url>
flags -v -h
when -v|-h: does query

[prisma version]
does query
flags --json

[prisma generate|format|validate]
does code
flags --watch --no-engine --no-hints --generator= --sql --check --allow-no-models
operands <arg>...
example prisma generate --schema prisma/schema.prisma => auto_run: code

[prisma init|studio]
does network
operands <arg>...

[prisma migrate status]
does fetch
operands <arg>...

[prisma migrate dev|deploy|resolve]
does network "applies migrations"
flags -n,--name= --create-only --skip-seed --skip-generate --applied= --rolled-back=
operands <arg>...
example prisma migrate dev --name add_users => trust: network

[prisma migrate diff]
does fetch
flags -o,--output=<write> --script --exit-code --from-empty --to-empty --from-url=<url> --to-url=<url>
flags --shadow-database-url=<url>
operands <arg>...

[prisma migrate reset]
does network, destroy "empties the database"
flags -f,--force --skip-seed --skip-generate
operands <arg>...
example prisma migrate reset --force => never: destroy

[prisma db pull|seed]
does network
operands <arg>...

[prisma db push]
does network "changes the database's schema"
flags --force-reset --accept-data-loss --skip-generate
operands <arg>...
when --force-reset|--accept-data-loss: also destroy "may drop data from the database"
example prisma db push => trust: network
example prisma db push --accept-data-loss => never: destroy

[prisma db execute]
does network
flags --file=<sql-file> --stdin
operands <arg>...
stdin <sql>
example echo 'DROP TABLE users' | prisma db execute --stdin => never: destroy

[prisma db drop]
does network, destroy "drops the database"
operands <arg>...
