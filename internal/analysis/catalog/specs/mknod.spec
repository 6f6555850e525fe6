[mknod]
does machine
flags -m,--mode=
operands <write> <value>...
example mknod disk b 8 0 => full_access: machine
