[hostname]
does query
flags -s,--short -f,--fqdn,--long -d,--domain -i,--ip-address -I,--all-ip-addresses -A,--all-fqdns -a,--alias -F,--file=<read>
operands <value>
when #1: does machine "renames the machine"
when -F: does machine "renames the machine"
example hostname -I => read_only
example hostname builder => full_access: machine
