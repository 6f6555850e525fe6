[bzip2]
use gzip @compress
flags -z,--compress -s,--small
when -z !-c: operands <edit>...
when #1+ !-d|-c|-l|-t: also <suffix> .bz2
example bzip2 -k README.md => auto_edit: write README.md.bz2
example bzip2 -dc build/out.bz2 => read_only
