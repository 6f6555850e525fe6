[mocha]
does code
style open
flags -g,--grep= -f,--fgrep= -t,--timeout= -r,--require=<source> --file=<source> --config=<source> -n,--node-option=
operands <arg>...
when -n: also unknown "passes options to node"
example mocha -r ts-node/register -g '/users' 'test/**/*.ts' => auto_run: code
example mocha --require ~/other/hook.js => full_access
