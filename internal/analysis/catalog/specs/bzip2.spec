[bzip2]
use gzip @compress
flags -z,--compress -s,--small
when -z !-c: operands <edit>...
when -z -d|-t: also unknown "is given two modes"
when -l: also unknown "has no such mode, or takes -l for another flag"
when -d !-c $*!=*.bz2|*.bz|*.tbz2|*.tbz: also unknown "makes up a name for its output"
when #1+ !-d|-c|-l|-t: also <suffix> .bz2
example bzip2 -k README.md => auto_edit: write README.md.bz2
example bzip2 -dc build/out.bz2 => read_only
example bzip2 -d build/out.log.bz2 => auto_edit: write build/out.log
example bzip2 -d README.md => trust: unknown
