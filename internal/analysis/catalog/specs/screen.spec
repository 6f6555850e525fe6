reach far

[screen]
does run
flags -ls,-list -wipe -v -d -D -m -r -R -x -L -U -A -q -S= -p= -t= -X -c=<source> -Logfile=<write>
operands <command>
when -ls|-X|-r|-x|-wipe: operands <value>...
when -X $1=stuff|exec|screen: operands <value> <elsewhere>
when -ls|-v !-X|-d|-D|-m|-r|-R|-x|-wipe: does query
example screen -ls => read_only
example screen -dmS work ls => trust: run
example screen -dmS work rm -rf src => never: destroy
