[dig]
does fetch
flags -4 -6 -r -x= -t= -c= -p= -q= -b= -f=<read> -k=<read> +*
operands <value>...
example dig +short @192.0.2.1 example.com MX => trust: fetch
example dig -f .env => never: secret
