[bandit]
does code
style open
flags -r -l -i -q -v -c,--configfile=<read> -b,--baseline=<read> -o,--output=<write> -x,--exclude= -f,--format=
operands <arg>...
example bandit -r src -ll => auto_run: code
example bandit -ro ~/other/out.txt src => full_access: write ~/other/out.txt
