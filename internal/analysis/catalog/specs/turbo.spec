[turbo]
use @run
globals --cwd=<dir> --no-update-notifier --color --no-color --ui= --skip-infer
when #0: does query
example turbo build lint --filter=web => auto_run: code
example turbo run test --force -- --coverage => auto_run: code
example turbo run build deploy => trust: network
example turbo login => never: secret

[@run]
does code
flags -F,--filter= --affected --force[=] --continue[=] --concurrency= --parallel --only --no-cache --cache= --no-daemon --daemon
flags --dry,--dry-run[=] --output-logs= --log-order= --log-prefix= --env-mode= --summarize[=] --graph[=<write>] -v
flags --cache-dir=<write-tree>
operands <task>... -- <arg>...
# A lone task is judged by its scripts too, and flags may follow it.
when #1: operands <value>... <workspace-task>
when #2+ !--: operands <workspace-task>...
when --dry: operands <value>...

[turbo run|watch]
use @run

[turbo ls|query|info|bin|boundaries]
does code
flags -F,--filter= --affected --output=
operands <arg>...

[turbo prune]
does code
flags --docker --scope= --out-dir=<write-tree>
operands <value>...

[turbo login|logout]
use npm login

[turbo link|unlink|gen,generate,g|daemon|telemetry|scan|completion|devtools|docs]
use pnpm version
