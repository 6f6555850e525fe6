[nice]
does query
style number abbreviate
flags -n,--adjustment=
operands <command>
example nice -n 10 ls src => read_only: list src
example nice -5 rm -rf src => never: destroy
