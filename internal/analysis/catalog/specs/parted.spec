[parted]
does wipe "rewrites a partition table"
flags -l,--list -s,--script -m,--machine -j,--json -a,--align=
operands <value>...
when -l #0: does machine
when #2 $2=print: does machine
example parted /dev/sda print => full_access: machine
example parted -s /dev/sda mklabel gpt => never: catastrophe
