[nest]
does query
example nest build => auto_run: code
example nest start --exec /tmp/node => trust: unknown

[nest build|start|generate,g|info,i]
does code
style open
flags -c,--config=<read> --webpackPath=<source> -e,--exec=<program> --env-file=<read> -w
operands <arg>...

[nest new,n|add]
use npm @remote
