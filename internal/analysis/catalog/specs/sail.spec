reach launcher

# Laravel's Sail runs commands in a container that has the project mounted.
[sail]
does code
style stop
operands <command>
example ./vendor/bin/sail artisan test => auto_run: code
example ./vendor/bin/sail artisan migrate:fresh => never: destroy

[sail art,a|debug]
does code
style open
use artisan @resets
operands <task> <arg>...
example sail a migrate:refresh => never: destroy

[sail up|stop|restart|ps|logs|build|test|tinker|dusk]
does code
style open
operands <arg>...

[sail down]
does code
style open
flags -v,--volumes
when -v: also destroy "removes the volumes, and the databases in them"
example sail down -v => never: destroy

[sail bin|run]
does code
operands <command>

[sail exec]
does run
style stop open
operands <value> <elsewhere>

[sail shell,bash|root-shell,root-bash]
does run
flags -c=<elsewhere>
stdin <elsewhere>
