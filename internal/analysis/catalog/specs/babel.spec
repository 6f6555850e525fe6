[babel]
does code
style open
operands <arg>...
flags -d,--out-dir=<write-tree> -o,--out-file=<write> --config-file=<source> --delete-dir-on-start
when --delete-dir-on-start: recast -d <delete-tree>
example babel lib -d src --delete-dir-on-start => never: destroy
