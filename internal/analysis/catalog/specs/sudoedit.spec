[sudoedit]
does machine
operands <edit>...
example sudoedit ~/.bashrc => never: implant
