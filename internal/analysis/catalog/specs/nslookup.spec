[nslookup]
does fetch
style open
operands <value>...
example nslookup -type=mx example.com => trust: fetch
example host -t txt example.com => trust: fetch
