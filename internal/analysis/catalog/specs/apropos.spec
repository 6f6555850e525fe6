[apropos]
does query
operands <value>...
example apropos archive => read_only
