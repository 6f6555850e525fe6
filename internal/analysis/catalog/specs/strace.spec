reach anything

[strace]
does query
flags -f,--follow-forks -c,--summary-only -C -t -T -r -y -q -x -k -i -w -z -Z -v,--no-abbrev -s,--string-limit=
flags -e= --trace= -P,--trace-path= -S= -o,--output=<write> -E,--env=<env> -p,--attach= -u,--user=
operands <command>
when -p|-u: does machine "reaches into another process"
when -e=inject*|fault*: also unknown "tampers with system calls"
when -v: also secret "prints the environment"
# A name that starts with a bar or a bang is a command to pipe to.
when -o!=/*|*.txt|*.log|*.out|*.trace: also unknown "may pipe its output to a command"
when -o=!*|*sh*: also unknown "may pipe its output to a command"
also run "traces a program"
example strace -f -e trace=openat ls src => trust: list src
example strace -o /tmp/trace.txt rm -rf src => never: destroy
example strace -p 4242 => full_access: machine
