[gunzip]
use gzip @compress
when !-c|-l|-t $*=.*|*/.*: also unknown "may unpack to a hidden file"
example gunzip .envrc.gz => trust: unknown
example gunzip build/out.log.gz => auto_edit
example gunzip -c build/out.log.gz => read_only: read build/out.log.gz
