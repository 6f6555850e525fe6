reach far

[timeout]
does query
style stop abbreviate
flags -k,--kill-after= -s,--signal= -p,--preserve-status -f,--foreground -v,--verbose
operands <value> <command>
example timeout 5 cat README.md => read_only: read README.md
example timeout -s KILL -k 1 5s rm -rf src => never: destroy
