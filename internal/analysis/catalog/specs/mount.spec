[mount]
does machine
flags -l -v -t,--types= -o,--options= -a,--all -r -w -B,--bind --rbind --source= --target=
operands <value>...
when #0 !-a|-o|--source|--target: does query
example mount => read_only
example mount -t tmpfs none build => full_access: machine
example mount -a => full_access: machine
