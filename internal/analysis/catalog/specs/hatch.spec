[hatch]
does query
flags -e,--env= -v,--verbose -q,--quiet --no-color
example hatch test --cover => auto_run: code
example hatch run test:cov => auto_run: code
example hatch run rm -r src => never: destroy
example hatch publish => trust: network

[hatch run]
does code
operands <python-command>

[hatch fmt]
use hatch test
flags --check
when !--check: also <rewrite> ., <ending> py, <ending> pyi, <ending> ipynb

[hatch test|build|clean]
does code
style open
flags -k= -t,--target=
operands <arg>...

[hatch version|status]
does code
operands <value>

[hatch env show|find]
use hatch version
flags --json --ascii

[hatch publish]
use uv publish

[hatch config show]
does query
flags -a,--all
when -a: does secret "prints index passwords"
