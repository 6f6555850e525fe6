[shuf]
does query
style abbreviate
flags -e,--echo -i,--input-range= -n,--head-count= -r,--repeat -z,--zero-terminated -o,--output=<write> --random-source=<read>
operands <read>
when -e: operands <value>...
when #0 !-z: prints lines
when -i: prints number
example shuf -n 3 README.md => read_only: read README.md
example shuf -o out.txt README.md => auto_edit: write out.txt
