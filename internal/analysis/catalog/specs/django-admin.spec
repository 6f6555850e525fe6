[django-admin]
does query
globals --settings= --pythonpath=<source> -v,--verbosity= --traceback --no-color --skip-checks --noinput,--no-input --database=
example django-admin test app --parallel 4 => auto_run: code
example django-admin migrate => trust: run
example django-admin migrate app zero => never: destroy
example django-admin flush --noinput => never: destroy
example django-admin diffsettings => never: secret

[django-admin test|check|runserver|makemigrations|showmigrations|sqlmigrate|sqlflush|inspectdb|makemessages|compilemessages]
does code
style open
operands <arg>...

[django-admin startapp|startproject|findstatic|squashmigrations|version|help]
does code
operands <value> <arg>...

[django-admin migrate]
does run "changes the database"
flags --plan --check --fake --fake-initial --run-syncdb --prune
operands <value>...
when --plan|--check: does code
when $2=zero !--plan|--check|--fake: does destroy "drops the app's tables"

[django-admin flush|reset_db|reset_schema]
does destroy "empties the database"
style inert

[django-admin shell|shell_plus]
does code
flags -c,--command=<python> -i,--interface= --no-startup --no-imports
when !-c: stdin <python>

[django-admin dbshell]
does run
operands <sql>...
stdin <sql>

[django-admin diffsettings|print_settings]
does secret "prints settings, which hold keys"
style inert
