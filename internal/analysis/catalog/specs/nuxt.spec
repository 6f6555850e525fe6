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

[nuxt init]
use npm @remote
flags -f,--force
when -f: also destroy "overwrites the folder in which it starts a project"

[nuxt upgrade|module|add]
use npm @remote
