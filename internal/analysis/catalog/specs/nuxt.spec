[nuxt]
does query
example nuxt typecheck => auto_run: code
example nuxt module add ui => trust: network

[nuxt dev|build|generate|preview|start|prepare|typecheck|analyze|test|cleanup|info]
does code
style open
flags --cwd=<dir> --dotenv=<read> --tunnel
operands <arg>...
when --tunnel: also network "opens a public tunnel"
flags -o,--open
when -o: also run "opens a browser"

[nuxt init|upgrade|module|add]
use npm @remote
