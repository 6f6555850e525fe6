reach launcher
reach runner run
reach far eval|run

[deno]
use @run
flags -V,-v -h
when #0 -V|-h: does query
example deno -A main.ts => auto_run: code
example deno run -A https://example.com/x.ts => trust: network
example deno test --allow-read --filter parse => auto_run: code
example deno eval 'Deno.readTextFileSync(".env")' => never: secret
example deno task deploy => trust: network
example deno install -g jsr:@std/http/file-server => trust: network

[@options]
does code
flags -A,--allow-all -R,--allow-read[=] -W,--allow-write[=] -N,--allow-net[=] -E,--allow-env[=] -S,--allow-sys[=] --allow-run[=]
flags --allow-ffi[=] -I,--allow-import[=] --deny-read,--deny-write,--deny-net,--deny-env,--deny-run[=] --no-prompt -q,--quiet
flags --check[=] --no-check[=] --no-config --no-lock --frozen[=] --cached-only --no-remote --no-npm --node-modules-dir[=]
flags --watch[=] -r,--reload[=] --unstable --unstable-kv --unstable-cron --unstable-sloppy-imports --ext= --seed= --v8-flags[=]
flags -c,--config=<read> --import-map=<read> --env-file,--env[=<read>] --preload=<source>
when --env-file=: also <read> .env
when --preload|--import-map=*:*: also network "downloads code"

[@remote]
when $*=http:*|https:*|npm:*|jsr:*|data:*: also network "downloads code"

[@run]
use @options
style stop
flags --port= --host=
operands <source> <arg>...
when $1=*:*: operands <value> <arg>...
when $1=*:*: does network "downloads and runs code"
when $1=-: operands <value> <arg>...
when $1=-: stdin <javascript>
when #0: stdin <javascript>

[deno run|serve]
use @run

[deno eval]
use @options
flags -p,--print
operands <javascript> <arg>...

[deno doc]
use deno check
flags --output=<delete-tree>
example deno doc --html --output=src mod.ts => never: destroy

[deno test|bench|check|lint|info|coverage|compile|bundle]
use @options
use @remote
style open
flags --filter= -o,--output=<write> --junit-path=<write>
operands <arg>...
flags --fix
when --fix: operands <rewrite>...=.
flags --coverage[=<arg>] --clean --require=<source>
when --clean: recast --coverage <delete-tree>

[deno fmt]
use deno test
flags --check
when !--check: operands <rewrite>...=.

[deno task]
does code
style stop
flags -q,--quiet -r,--recursive -f,--filter= --cwd=<dir> -c,--config=<source> --eval
operands <deno-task> <arg>...
when -r|-f: also <list> .
when --eval: operands <joined>

[deno add|remove|install,i|uninstall|ci|cache|update|outdated|upgrade|publish|deploy|sandbox|x|init|create|audit]
use npm @remote

[deno types|help|completions|why]
does query
operands <value>...

[deno repl|jupyter|lsp|clean|approve-scripts|bump-version|pack|vendor]
use pnpm version
