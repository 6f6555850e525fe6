reach far

[watch]
does query
style abbreviate
flags -n,--interval= -d,--differences[=] -t,--no-title -b,--beep -c,--color
flags -e,--errexit -g,--chgexit -p,--precise -w,--no-wrap -q,--equexit= -x,--exec
operands <joined>
when -x: operands <command>
example watch -n 2 'ls src | wc -l' => read_only: list src
example watch ls ';' rm -rf src => never: destroy
