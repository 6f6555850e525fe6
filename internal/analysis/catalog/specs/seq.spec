[seq]
does query
style abbreviate number
flags -w,--equal-width -s,--separator= -f,--format= -t=
operands <value>...
when !-s|-f|-t: prints number
example seq -s, 1 10 => read_only
example for i in $(seq 1 3); do touch "build/$i.txt"; done => auto_edit
