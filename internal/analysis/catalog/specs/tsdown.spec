[tsdown]
does code
style open
operands <arg>...
flags -d,--out-dir=<delete-tree> -c,--config=<source> --on-success=<script> --no-clean
when --no-clean: recast -d <write-tree>
example tsdown -d src => never: destroy
