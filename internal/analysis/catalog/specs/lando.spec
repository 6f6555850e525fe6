reach launcher

[lando]
does run
style stop
operands <elsewhere>
example lando artisan migrate:fresh => never: destroy
example lando start => trust: run

[lando ssh]
does run
flags -s,--service= -u,--user= -c,--command=<elsewhere>
operands <value>
example lando ssh -c 'php artisan db:wipe' => never: destroy

[lando exec]
does run
flags -u,--user=
operands <value> <elsewhere>
when --: operands <value> -- <elsewhere>
example lando exec app -- php artisan db:wipe => never: destroy

[lando destroy|db-import]
does run, destroy "replaces or deletes the project's data"
style inert
