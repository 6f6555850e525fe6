[astro]
does query
globals --root=<dir> --config=<read> --verbose --silent
example astro check => auto_run: code
example astro add react => trust: network
example astro db push --force-reset => never: destroy

[astro dev|build|preview|check|sync|info]
does code
style open
flags --base= --site= --outDir,--out-dir=<delete-tree> --open[=] --remote
operands <arg>...
when --remote: also network "uses the remote database"
when --open: also run "opens a browser"

[astro add|login|link]
use npm @remote

[astro db push|execute|shell]
use npm @remote
flags --force-reset --query=<sql>
when --force-reset: also destroy "resets the database"
