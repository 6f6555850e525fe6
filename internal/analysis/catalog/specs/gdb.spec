reach anything

[gdb]
does code
style single-dash
flags -batch -batch-silent -q,-quiet,-silent -n,-nx -nh -nw -return-child-result -ex,-eval-command= -iex,-init-eval-command=
flags -x,-command=<source> -c,-core=<read> -cd=<dir> -d,-directory=<list> -p,-pid= -args=<command>
operands <source> <read>
when !-batch|-batch-silent: does run
when -ex!=run|r|start|bt|bt*full|backtrace|where|thread*bt|info*|break*|continue|c|next|step|finish|quit|q: does run
when -iex: does run
when -p: also machine "attaches to a running process"
when #2 $2!=*core*: also machine "may attach to a running process"
example gdb -batch -ex run -ex bt --args ./build/app --fast => auto_run: code
example gdb -batch -ex 'shell id' build/app => trust: run
example gdb -p 1234 => full_access: machine
