[at]
does implant "schedules a command"
flags -l -m -M -v -q= -t= -f=<read> -c -r,-d
operands <value>...
when -l !-c|-r|-f|-t: does query
when -c: does secret "prints a job with its environment"
when -r: does machine
example echo date | at now + 1 minute => never: implant
example at -l => read_only
