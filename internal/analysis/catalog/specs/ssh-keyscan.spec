[ssh-keyscan]
does fetch
flags -H -4 -6 -v -t= -p= -T= -f=<read>
operands <host>...
example ssh-keyscan -t ed25519 example.com => trust
