[premove]
does query
flags --cwd=<dir>
operands <delete-tree>...
example premove src => never: destroy
