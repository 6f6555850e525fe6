[nox]
does code
flags -s,-e,--session,--sessions=<task> -t,--tags=<task> -k,--keywords=<task> -p,--python= -f,--noxfile=<source> -l,--list --json
flags -r,--reuse-existing-virtualenvs -R --no-install --no-venv -x,--stop-on-first-error -v,--verbose --envdir=<write-tree>
operands <task>... -- <arg>...
example nox -s lint tests -- -k parse => auto_run: code
example nox -s tests publish => trust: network
