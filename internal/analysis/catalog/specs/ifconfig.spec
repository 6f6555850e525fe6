[ifconfig]
does machine "changes the network's set-up"
flags -a -l -s -u -v
operands <value>...
when !#2+: does query
example ifconfig en0 => read_only
example ifconfig en0 down => full_access: machine
