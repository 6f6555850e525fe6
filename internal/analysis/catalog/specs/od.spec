[od]
does query
style abbreviate
flags -A,--address-radix= --endian= -j,--skip-bytes= -N,--read-bytes= --strings[=]
flags -t,--format= -v,--output-duplicates -w,--width[=] -a -b -c -d -f -h -i -l -o -s -x
operands <read>...
example od -An -tx1 -N16 README.md => read_only: read README.md
example od -c .env => never: secret
