[sshpass]
does query
flags -p= -f=<read> -e -d= -P= -v
operands <command>
example sshpass -e ssh example.com 'rm -rf /srv/app' => never: destroy
