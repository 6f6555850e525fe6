[gzip]
use @compress
flags -r,--recursive -n,--no-name --rsyncable
when -r: operands <edit-tree>...
when -r: search follow
when -r !-c|-l|-t: also unknown "names its outputs after the files that it finds"
when -r -c|-l|-t: operands <read-tree>...
when #1+ !-d|-c|-l|-t: also <suffix> .gz
example gzip -9 README.md => auto_edit: write README.md, write README.md.gz
example gzip -dc build/out.log.gz => read_only: read build/out.log.gz
example gzip -c .env => never: secret
example gzip -d docs/guide.md.gz => auto_edit: write docs/guide.md
example gzip -d server.key.gz => never: secret
example gzip -r docs => trust: unknown

[@compress]
does query
style abbreviate
flags -c,--stdout,--to-stdout -d,--decompress,--uncompress -f,--force -k,--keep -l,--list
flags -t,--test -q,--quiet -v,--verbose -1,--fast -2 -3 -4 -5 -6 -7 -8 -9,--best -V -h
operands <edit>...
when -c|-l|-t: operands <read>...
means consumes gzip gunzip bzip2 bunzip2 xz lzma --rm
means keeps -k
# In some of these programs the last mode that is given wins.
when -d !-c: operands <unpack>...
