[gunzip]
use gzip @compress
example gunzip build/out.log.gz => auto_edit
example gunzip -c build/out.log.gz => read_only: read build/out.log.gz
