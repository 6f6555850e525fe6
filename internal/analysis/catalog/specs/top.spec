[top]
does query
flags -b -c -H -i -S -1 -F -R -n= -d= -p= -u= -U= -o= -O= -l= -s= -w[=] -E= -e= -pid= -stats= -ncols=
operands <value>...
example top -bn1 => read_only
example top -l 1 -n 5 -o cpu => read_only
