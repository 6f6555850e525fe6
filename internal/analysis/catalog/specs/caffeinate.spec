[caffeinate]
does query
flags -d -i -m -s -u -t= -w=
operands <command>
example caffeinate -i ls src => read_only: list src
example caffeinate -t 60 rm -rf src => never: destroy
