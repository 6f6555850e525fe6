[storybook]
does query
example storybook dev -p 6006 --ci => auto_run: code
example storybook build -o src => never: destroy
example storybook upgrade => trust: network

[storybook dev|build|doctor|info|index]
does code
style open
flags -c,--config-dir=<source> -o,--output-dir=<delete-tree> -p,--port=
operands <arg>...

[storybook init|add|remove|upgrade|automigrate|migrate|sandbox]
use npm @remote
