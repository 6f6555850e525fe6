[pr]
does query
style number
flags -a,--across -d,--double-space -h,--header= -l,--length= -m,--merge -n,--number-lines[=] -o,--indent=
flags -s,--separator[=] -t,--omit-header -T,--omit-pagination -w,--width= -W,--page-width= --columns=
operands <read>...
example pr -2 -t README.md => read_only: read README.md
