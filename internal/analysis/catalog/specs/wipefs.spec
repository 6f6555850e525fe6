[wipefs]
does machine
style abbreviate
flags -a,--all -o,--offset= -f,--force -n,--no-act -q,--quiet -b,--backup -t,--types= -J,--json
operands <value>...
when -a|-o !-n: does wipe "erases a disk's signatures"
example wipefs /dev/sda => full_access: machine
example wipefs -af /dev/sda => never: catastrophe
