[zstd]
use @zstd
when #1+ !-d|-c|-l|-t|-o: also <suffix> .zst
example zstd README.md => auto_edit: write README.md.zst
example zstd -19 -T0 README.md -o build/readme.zst => auto_edit: read README.md, write build/readme.zst
example zstd -dc build/readme.zst => read_only
example zstd -d .env.zst => never: secret
example zstd .env -o /tmp/x.zst => never: secret

[@zstd]
use gzip @compress
flags -z,--compress -0 -T,--threads[=] --ultra --long[=] --fast[=] --rm --no-progress -r -o=<write> -D=<read>
when -z !-c: operands <edit>...
when -o !--rm: operands <read>...
when --rm -o !-d: operands <edit>...
when -r: operands <edit-tree>...
when -r: also unknown "names its outputs after the files that it finds"
when -z -d|-l|-t: also unknown "is given two modes"
