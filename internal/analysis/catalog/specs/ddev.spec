reach launcher

[ddev]
does run
style stop
operands <elsewhere>
example ddev artisan migrate:fresh => never: destroy
example ddev start => trust: run

[ddev exec,.]
does run
style stop
flags -d,--dir= -s,--service= -p,--project= -u,--user= -q,--quiet --raw[=]
operands <elsewhere>
example ddev exec php artisan db:wipe => never: destroy

[ddev art]
does run
style open
use artisan @resets
operands <arg>...

[ddev delete|import-db|import-files|clean|pull]
does run, destroy "replaces or deletes the project's data"
style inert
example ddev delete -Oy => never: destroy

[ddev snapshot]
does run
style open
flags -C,--cleanup
operands <value>...
when $1=restore: also destroy "replaces the database"
when -C: also destroy "deletes snapshots"

[ddev stop,rm,remove]
does run
style open
flags -R,--remove-data
operands <value>...
when -R: also destroy "deletes the database"
