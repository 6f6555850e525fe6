reach far

[telnet]
does network
operands <host> <value>
example telnet example.com 25 => trust: network
