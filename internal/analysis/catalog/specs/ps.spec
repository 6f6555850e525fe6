[ps]
does query
flags -A -a -c -d -e -E -f -F -H -h -j -l -L -M -m -N -r -S -T -v -w -x -X -y -Z -C= -G,--Group=
flags -g,--group= -o,--format= -O= -p,--pid= --ppid= -q= -s,--sid= -t,--tty= -U,--User= -u,--user=
flags --sort= --cols,--columns,--width= --forest --headers --no-headers,--no-heading,--no-header
operands <value>...
# BSD's e adds each process's environment. Linux reads the dashed -x as BSD too.
when -E: also secret "prints the environments of processes"
when $1=*e*: also secret "prints the environments of processes"
when $2=*e* !$1=*o|*k: also secret "prints the environments of processes"
when $3=*e* !$2=*o|*k: also secret "prints the environments of processes"
when #4+ $*=e|ew*|we|wwe: also secret "prints the environments of processes"
when -e -x: also secret "prints the environments of processes"
when -e -u=x*: also secret "prints the environments of processes"
when -u=xe*|xw*e*|xf*e*: also secret "prints the environments of processes"
when -o|-O=*env*: also secret "prints the environments of processes"
when $*=*environ*: also secret "prints the environments of processes"
when #0 -o=pid=|ppid=|pgid= !-o*2 !-O|-f|-F|-l|-j|-v: prints number
example ps aux --sort=-%mem => read_only
example ps -ef => read_only
example ps axo pid,user,etime => read_only
example ps -p 4242 -o pid,etime,command => read_only
example ps eww 4242 => never: secret
example ps -auxe => never: secret
example ps -AE => never: secret
