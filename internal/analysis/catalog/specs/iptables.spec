[iptables]
does machine "manages the network or its firewall"
style open
operands <arg>...
example iptables -F => full_access: machine
