[nl]
does query
style abbreviate
flags -b,--body-numbering= -d,--section-delimiter= -f,--footer-numbering=
flags -h,--header-numbering= -i,--line-increment= -l,--join-blank-lines= -n,--number-format=
flags -p,--no-renumber -s,--number-separator= -v,--starting-line-number= -w,--number-width=
operands <read>...
example nl -ba src/main.go => read_only: read src/main.go
example nl -b a .env => never: secret
