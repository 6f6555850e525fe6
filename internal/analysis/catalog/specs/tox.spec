[tox]
does code
flags -e=<task> -m=<task> -f=<task> -c,--conf=<source> --root=<source> --workdir=<write-tree> --result-json=<write>
flags -p,--parallel[=] -r,--recreate -l,--listenvs -a,--listenvs-all -q,--quiet -v,--verbose -s,--skip-missing-interpreters[=]
flags -n,--notest --skip-pkg-install --develop --colored= --parallel-no-spinner
operands <value>... -- <arg>...
when $1=exec|e: operands <value>... -- <command>
when $1=devenv|d: does network "installs packages"
when $1=config|c: also secret "prints the environment that it passes on"
when -f #1+: operands <task>... -- <arg>...
when $1=man: does run "installs its manual page in the home directory"
example tox -e py312,lint -- -k parse => auto_run: code
example tox run -e publish => trust: network
example tox exec -e py -- rm -r src => never: destroy
