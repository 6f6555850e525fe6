[dmesg]
does query
flags -T,--ctime -H,--human -k -x -t -w,--follow -l,--level= --since= -c,--read-clear -C,--clear -n,--console-level= -D -E
when -c|-C|-n|-D|-E: does machine
example dmesg -T => read_only
example dmesg -C => full_access: machine
