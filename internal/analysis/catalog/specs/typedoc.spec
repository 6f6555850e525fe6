[typedoc]
does code
style open
operands <arg>...
flags --out,--html=<delete-tree> --json=<write> --options=<source>
example typedoc --out src => never: destroy
