[wrangler]
does run
globals -c,--config=<read> -e,--env= --cwd=<dir> --env-file=<read> --local --remote --json -y,--yes --persist-to=<mkdir>
flags -v
when -v: does query

[wrangler types]
does code
operands <write>
example wrangler types => auto_run: code

[wrangler dev]
does code
flags --port= --ip= --inspector-port= --var= --test-scheduled --log-level=
operands <arg>...
when --remote: does network

[wrangler deploy,publish]
does network "deploys the worker"
flags --dry-run --outdir=<mkdir> --minify --name= --var= --keep-vars
operands <arg>...
when --dry-run: does code
example wrangler deploy --env production => trust: network
example wrangler deploy --dry-run --outdir build => auto_run: code

[wrangler whoami|tail]
does fetch
operands <arg>...

[wrangler login|logout|init|rollback]
does network
operands <arg>...

[wrangler auth token]
does fetch, secret "prints an access token"
operands <arg>...

[wrangler delete]
does network, destroy "deletes the worker"
operands <arg>...

[wrangler d1 execute]
does network
flags --command=<sql> --file=<sql-file> --preview
operands <value>
when --local !--remote: does code
example wrangler d1 execute shop --local --command 'SELECT 1' => auto_run: code
example wrangler d1 execute shop --remote --command 'DROP TABLE users' => never: destroy

[wrangler d1|kv|kv:*|r2|pages|secret|secret:*|queues|vectorize|hyperdrive|versions|deployments|workflows|containers]
does network
flags -f,--file=<arg> --output=<write>
operands <arg>...
when $*=delete|delete-*|purge|restore: also destroy "deletes the resource or its data"
example wrangler kv key delete session --binding CACHE => never: destroy
example wrangler secret bulk .dev.vars => never: secret
