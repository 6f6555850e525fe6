[sphinx-build]
does code
flags -b,--builder= -M= -a,--write-all -E,--fresh-env -n,--nitpicky -q,--quiet -Q,--silent -v,--verbose -W,--fail-on-warning
flags -T,--show-traceback -N,--no-color --color --keep-going -j,--jobs= -D,--define= -A,--html-define= -t,--tag=
flags -c,--conf-dir=<source> -d,--doctree-dir=<write-tree> -w,--warning-file=<write>
operands <source> <write-tree> <read>...
when -M=clean: operands <source> <delete-tree>
when -b|-M=linkcheck: also fetch "checks every link"
example sphinx-build -W -b html docs build/html => auto_run: code
example sphinx-build -M clean docs src => never: destroy
