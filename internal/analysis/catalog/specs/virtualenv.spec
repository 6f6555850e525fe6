[virtualenv]
does code
style open
operands <arg>...
flags --clear -p,--python=<arg> --prompt=
when --clear: operands <delete-tree>...
example virtualenv --clear src => never: destroy
