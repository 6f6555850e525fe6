[ava]
does code
style open
flags -m,--match= --config=<source> --node-arguments=
operands <arg>...
when --node-arguments: also unknown "passes options to node"
example ava -m '*parse*' --verbose => auto_run: code
example ava --config ~/other/ava.js => full_access
