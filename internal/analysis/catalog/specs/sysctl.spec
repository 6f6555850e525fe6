[sysctl]
does query
style abbreviate
flags -a,-A,--all -n,--values -N,--names -e,--ignore -b -h -i -q,--quiet -r,--pattern= -w,--write -p,-f,--load[=] --system
operands <value>...
when -w|-p|--system: does machine "changes kernel settings"
when $*=*=*: does machine "changes kernel settings"
when -n #1 $1=hw.ncpu|hw.logicalcpu|hw.physicalcpu|hw.memsize: prints number
example sysctl -n hw.ncpu => read_only
example sysctl vm.swappiness=10 => full_access: machine
