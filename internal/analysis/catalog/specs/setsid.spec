[setsid]
does query
flags -c,--ctty -f,--fork -w,--wait
operands <command>
example setsid -f cat README.md => read_only: read README.md
example setsid rm -rf src => never: destroy
