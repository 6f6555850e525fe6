[pstree]
does query
flags -a -A -c -g -h -l -n -p -s -t -T -u -U -w
operands <value>...
example pstree -p 4242 => read_only
