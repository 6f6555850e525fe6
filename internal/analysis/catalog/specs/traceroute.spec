[traceroute]
does fetch
style open
operands <value>...
example traceroute -n example.com => trust: fetch
