[tarfile]
does code
style abbreviate
flags -v,--verbose --filter= -l,--list=<read> -t,--test=<read> -e,--extract=<read> -c,--create=<write>
when -c: operands <read-tree>...
when -e: operands <write-tree>=.
example python -m tarfile -c /tmp/a.tar src => auto_run: read src
example python -m tarfile -c /tmp/a.tar . => never: secret
example python -m tarfile -e a.tar => trust
example python -m tarfile -l a.tar => auto_run: read a.tar
