[mkdocs]
does query
globals -q,--quiet -v,--verbose
example mkdocs build --strict => auto_run: code
example mkdocs build -d docs => never: destroy
example mkdocs gh-deploy => trust: network

[mkdocs build|serve]
does code
flags -s,--strict -c,--clean --dirty --no-livereload --livereload -t,--theme= -a,--dev-addr= -w,--watch=<list>
flags -f,--config-file=<source> -d,--site-dir=<delete-tree>

[mkdocs new]
does code
operands <write-tree>

[mkdocs gh-deploy]
does network "publishes the site"
style open
flags --force --no-history
when --force|--no-history: also destroy "overwrites the remote branch"
