[rollup]
does code
style open
flags -c,--config[=<source>] -i,--input=<read> -o,--file=<write> -d,--dir=<write-tree> -p,--plugin= --configPlugin= -w -m
operands <arg>...
when -p|--configPlugin=*{*|*=*|/*|../*: also unknown "evaluates a plugin"
example rollup -c => auto_run: code
example rollup src/index.js -o ~/other/out.js => full_access: write ~/other/out.js
