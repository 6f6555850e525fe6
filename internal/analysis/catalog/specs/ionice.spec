[ionice]
does query
flags -c,--class= -n,--classdata= -t,--ignore -p,--pid= -P,--pgid= -u,--uid=
operands <command>
when -p|-P|-u: does run
example ionice -c3 cat .env => never: secret
