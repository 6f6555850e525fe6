[zipfile]
does code
style abbreviate
flags --metadata-encoding= -l,--list=<read> -t,--test=<read> -e,--extract=<read> -c,--create=<write>
search follow
when -c: operands <read-tree>...
when -e: operands <write-tree>
example python -m zipfile -c /tmp/a.zip src => auto_run: read src
example python -m zipfile -c /tmp/a.zip . => never: secret
example python -m zipfile -e a.zip ~/other => full_access
