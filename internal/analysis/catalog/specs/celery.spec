[celery]
does uncatalogued
style inert
when $*=purge|queue.purge|queue.delete: also destroy "discards waiting tasks"
example celery -A app purge -f => never: destroy
example celery -A app worker => trust: run
example uv run celery -A app worker => auto_run: code
example uv run celery -A app purge => never: destroy
example python3 -m celery -A app worker => trust: run
