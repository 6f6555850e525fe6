[pgrep]
does query
flags -f,--full -l,--list-name -a,--list-full -x,--exact -i,--ignore-case -n,--newest
flags -o,--oldest -c,--count -v,--inverse -q -w -d,--delimiter= -u,--euid= -U,--uid=
flags -P,--parent= -g,--pgroup= -G,--group= -s,--session= -t,--terminal= -F,--pidfile=<read>
operands <value>...
when !-l|-a|-d: prints number
example pgrep -fl node => read_only
example ps -p "$(pgrep -n node)" => read_only
