[artisan]
does code
style open
globals --env= -n,--no-interaction -q,--quiet -v,--verbose --ansi --no-ansi
operands <task> <arg>...
example ./artisan route:list --path=api => auto_run: code

# For the wrappers that spell artisan in another way.
[@resets]
when $1=mi*:f*|mi*:r*|db:w*: also destroy "empties the database"

[artisan test|make:*|route:list]
does code
style open
flags --filter= --path= --testsuite= --group=
operands <arg>...
example artisan make:migration drop_legacy_users => auto_run: code

[artisan migrate:fresh|migrate:refresh|migrate:reset|db:wipe]
does network, destroy "empties the database"
operands <arg>...
example artisan migrate:fresh --seed => never: destroy

[artisan migrate:rollback|model:prune|queue:clear|queue:flush|horizon:clear]
does network, destroy "deletes data"
flags --pretend --step= --batch= --force --database= --path=<list>
operands <arg>...
when --pretend: does fetch

[artisan migrate:status|db:show|db:table|db:monitor]
does fetch
operands <arg>...

# Artisan completes the start of each part of a name, as in migrate:f.
[artisan mi*:f*|mi*:r*|db:w*]
does network, destroy "empties the database"
operands <arg>...

[artisan migrate|migrate:*|db:*|schema:dump|install:*|down|up]
does network
flags --force --seed --pretend --class= --database=
operands <arg>...
example artisan migrate --force => trust: network

[artisan db]
does network
operands <arg>...
stdin <sql>

[artisan tinker]
does code
flags --execute=<php>
operands <arg>...
stdin <php>
when --execute=*truncate(*|*->delete(*|*::drop*|*forceDelete(*: also destroy "deletes records"
when !--execute: does run

[artisan key:generate|env:decrypt|env:encrypt]
does code
also <edit> .env
operands <arg>...
example artisan key:generate => never: secret

[artisan config:show]
does code
operands <arg>...
when $1=database*|app|app.key|services*|mail*|filesystems*: also secret "prints credentials from the configuration"
