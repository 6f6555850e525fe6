[time]
does query
style abbreviate
flags -p,--portability -v,--verbose -l -h -q,--quiet -a,--append -f,--format= -o,--output=<write>
operands <command>
example /usr/bin/time -v cat README.md => read_only: read README.md
example /usr/bin/time -o out.txt ls => auto_edit: write out.txt
example command time -p rm -rf src => never: destroy
