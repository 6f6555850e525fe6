[gunzip]
use gzip @compress
when !-c|-l|-t: operands <unpack>...
example gunzip .envrc.gz => never: secret
example gunzip build/out.log.gz => auto_edit: write build/out.log
example gunzip -c build/out.log.gz => read_only: read build/out.log.gz
