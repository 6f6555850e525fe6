same-as iptables
