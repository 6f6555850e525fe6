[rebar3]
does code
style open
operands <arg>...
when $*=get-deps*|upgrade*|update*|hex|publish*|local|plugins|pkgs: does network
example rebar3 as test do compile, eunit => auto_run: code
example rebar3 hex publish => trust: network
