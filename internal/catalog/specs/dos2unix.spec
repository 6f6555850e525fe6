[dos2unix]
does query
flags -k,--keepdate -q,--quiet -v,--verbose -f,--force -s,--safe
flags -b,--keep-bom -r,--remove-bom -o,--oldfile -n,--newfile -i,--info[=]
operands <edit>...
when -i: operands <read>...
example dos2unix README.md => auto_edit: write README.md
example dos2unix -i README.md => read_only: read README.md
