[unzstd]
use zstd @zstd
when !-c|-l|-t|-o|-r: operands <unpack>...
when -z: also unknown "is given two modes"
example unzstd build/out.log.zst => auto_edit: write build/out.log
