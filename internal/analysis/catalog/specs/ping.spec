[ping]
does query
flags -c= -i= -W= -w= -t= -s= -q -n -v -o -D -4 -6
operands <get>...
example ping -c 1 localhost => auto_run: near
example ping -c1 -W2 example.com => trust: fetch example.com
