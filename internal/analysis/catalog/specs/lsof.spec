[lsof]
does query
flags -a -b -l -n -P -R -t -U -V -w -X -i[=] -s[=] -F[=] -g[=] -r[=] -p= -c= -u= -d= +c= +D,+d=<list> +L*
operands <value>...
when -t: prints number
example lsof -nP -iTCP:3000 -sTCP:LISTEN => read_only
example lsof -ti :3000 => read_only
example lsof +D ~/other => full_access: list ~/other
