reach anything

[elixir]
does code
style single-dash stop
flags -v,-version -e,-eval= -r=<source> -pa=<list> -pz=<list> -S -no-halt -name= -sname= -cookie= -erl= -remsh=<host> -dbg=
operands <source> <arg>...
when -S: operands <command>
when #0: does run
when -e|-erl: also run "evaluates code"
when -v #0 !-e|-r: does query
example elixir -v => read_only
example elixir scripts/report.exs => auto_run: code
example elixir -S mix ecto.drop => never: destroy
