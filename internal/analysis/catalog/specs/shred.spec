[shred]
does destroy "overwrites files beyond recovery"
style abbreviate
flags -f,--force -n,--iterations= --random-source=<read> -s,--size= -u --remove[=] -v,--verbose -x,--exact -z,--zero
operands <write>...
when $*=/dev/*: also wipe "overwrites a device"
example shred -u README.md => never: destroy
example shred -n 1 /dev/sda => never: catastrophe
