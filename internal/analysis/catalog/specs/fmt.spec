[fmt]
does query
style number
flags -c,--crown-margin -s,--split-only -u,--uniform-spacing -w,--width= -g,--goal= --prefix=
operands <read>...
example fmt -w 72 README.md => read_only: read README.md
