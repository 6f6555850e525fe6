[asdf]
does query
example asdf current => read_only
example asdf install nodejs 22.1.0 => trust: network
example asdf exec rm -r src => never: destroy

[asdf current|where|which|version|info|help|shimversions]
does query
operands <value>...

[asdf list]
does query
operands <value>...
when $1=all: does fetch

[asdf plugin list]
use asdf list
flags --urls --refs

[asdf install|update|latest|plugin-add|plugin-update]
does network
style inert

[asdf plugin add|update]
use asdf install

[asdf exec]
does code
operands <command>

[asdf env]
does run
style stop
operands <value> <command>
when #1: does secret "prints the environment"
