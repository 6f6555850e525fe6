[uniq]
does query
style abbreviate
flags -c,--count -d,--repeated -D --all-repeated[=] --group[=] -f,--skip-fields=
flags -i,--ignore-case -s,--skip-chars= -u,--unique -z,--zero-terminated -w,--check-chars=
operands <read> <write>
when #0 !-c|-z: prints lines
means truncates uniq
example sort README.md | uniq -c => read_only
example uniq README.md out.txt => auto_edit: read README.md, write out.txt
example uniq README.md README.md => never: destroy
