[bunzip2]
use gunzip
when !-c|-t $*!=*.bz2|*.bz|*.tbz2|*.tbz: also unknown "makes up a name for its output"
example bunzip2 build/out.log.bz2 => auto_edit: write build/out.log
example bunzip2 README.md => trust: unknown
