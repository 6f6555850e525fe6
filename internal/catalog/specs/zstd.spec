[zstd]
use gzip @compress
flags -z,--compress -0 -T,--threads[=] --ultra --long[=] --fast[=] --rm --no-progress -r -o=<write> -D=<read>
when -z !-c: operands <edit>...
when -o !--rm: operands <read>...
when -r: operands <edit-tree>...
when !-c|-l|-t $*=.*|*/.*: also unknown "may unpack to a hidden file"
example zstd -19 -T0 README.md -o build/readme.zst => auto_edit: read README.md, write build/readme.zst
example zstd -dc build/readme.zst => read_only
example zstd .env -o /tmp/x.zst => never: secret
