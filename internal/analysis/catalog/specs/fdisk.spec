[fdisk]
does wipe "rewrites a partition table"
flags -l,--list
operands <value>...
when -l: does machine
example fdisk -l => full_access: machine
example fdisk /dev/sda => never: catastrophe
