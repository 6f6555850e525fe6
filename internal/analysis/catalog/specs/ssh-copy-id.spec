[ssh-copy-id]
does network, implant "lets a key log in to another machine"
flags -f -n -p= -o= -i=<list>
operands <host>
example ssh-copy-id dev@example.com => never: implant
