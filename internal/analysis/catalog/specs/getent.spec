[getent]
does query
operands <value>...
when $1=*shadow: does secret "prints password hashes"
when $1=*hosts* #2+: does fetch
example getent passwd dev => read_only
example getent hosts example.com => trust: fetch
example getent shadow => never: secret
