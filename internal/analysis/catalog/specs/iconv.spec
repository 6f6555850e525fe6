[iconv]
does query
flags -f,--from-code=<stray> -t,--to-code=<stray> -c -s,--silent -l,--list --verbose -o,--output=<write>
operands <read>...
example iconv -f latin1 -t utf-8 README.md => read_only: read README.md
example iconv -t ascii -o out.txt README.md => auto_edit: write out.txt
example iconv -f ./.env README.md => never: secret
