[service]
does machine
flags --status-all
operands <value>...
when #2 $2=status !$1=*/*: does query
when #0 --status-all: does query
example service nginx status => read_only
example service nginx restart => full_access: machine
