[mix]
does code
style open
operands <task> <arg>...
flags --open -e,--eval=
when --open: also run "opens a browser"
when -e: also run "evaluates Elixir code"
when $1=archive.uninstall|escript.uninstall|nerves.*|firmware.*: also run "changes something outside the project"
when $1=burn|firmware.burn: also destroy "overwrites a memory card"
when $1=coveralls.post|coveralls.github|coveralls.gitlab|coveralls.circle|coveralls.travis|sentry.*: also network "uploads"
example mix compile --warnings-as-errors => auto_run: code
example mix deploy => trust: network

[mix format]
use mix test
flags --check-formatted --dry-run
when !--check-formatted|--dry-run: operands <rewrite>...=.

[mix test|credo|dialyzer|release|assets.deploy|assets.build|phx.gen.*|ecto.gen.*|deps|deps.tree|deps.compile|help]
does code
style open
flags --only= --exclude= --include= --seed=
operands <arg>...
example mix test test/app_test.exs:12 --max-failures 1 => auto_run: code
example mix release => auto_run: code

[mix run|eval]
does code
style open
flags -e,--eval= -r,--require=<source>
operands <source> <arg>...
when -e: also run "evaluates Elixir code"
when #1+ $1!=*.exs|*.ex: also run "evaluates Elixir code"

[mix cmd]
does run
flags --app= --cd=<dir>
operands <joined>

[mix do]
does code
style open
operands <task>...
when $*=deps.get*|deps.update*|setup*|local.*|hex.*|ecto.*|ash.*: also network
when $*=cmd|run|eval: also run
when $*=ecto.drop*|ecto.reset*|ecto.rollback*|ash.reset*: also destroy "drops data from the database"
example mix do ecto.drop, ecto.create => never: destroy

[mix ecto.drop|ecto.reset|ecto.rollback|ash.reset|ash.rollback|ash.tear_down|ash_postgres.drop]
does network, destroy "drops data from the database"
operands <arg>...
example mix ecto.reset => never: destroy

[mix ecto.*|ash.migrate|ash.setup]
does network "connects to the database"
operands <arg>...
example mix ecto.migrate => trust: network

[mix hex.config]
does run, secret "prints or changes the API key"
operands <value>...

[mix deps.get|deps.update|setup|local.*|archive.install|escript.install|igniter.install|phx.new|assets.setup|hex.*]
does network
operands <arg>...
example mix deps.get => trust: network
