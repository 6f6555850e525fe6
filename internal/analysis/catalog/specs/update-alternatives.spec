[update-alternatives]
does machine
style open
operands <arg>...
example update-alternatives --set editor /usr/bin/vim => full_access: machine
