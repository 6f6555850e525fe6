[taskset]
does query
style stop
flags -c,--cpu-list -a,--all-tasks -p,--pid
operands <value> <command>
when -p: does run
when -p: operands <value>...
example taskset -c 0,1 cat .env => never: secret
