[xz]
use gzip @compress
flags -z,--compress -e,--extreme -0 -T,--threads= -F,--format= -C,--check= -M,--memlimit= --robot
when -z !-c: operands <edit>...
when -z -d|-l|-t: also unknown "is given two modes"
when -F!=xz|auto !-c: also unknown "chooses the ending of its files' names"
when #1+ !-d|-c|-l|-t: also <suffix> .xz
example xz -T0 -9e README.md => auto_edit: write README.md.xz
example xz -l build/app.xz => read_only
example xz -d build/app.txz => auto_edit: write build/app.tar
