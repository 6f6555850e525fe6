[whereis]
does query
flags -b -m -s -u -l
operands <value>...
example whereis -b go => read_only
