[column]
does query
flags -t,--table -s,--separator= -o,--output-separator= -c,--output-width= -x,--fillrows -n -e
flags -J,--json -L,--keep-empty-lines -N,--table-columns= -R,--table-right= -W,--table-wrap=
flags -H,--table-hide= -T,--table-truncate= -l,--table-columns-limit= -d,--table-noheadings
operands <read>...
example column -t -s, README.md => read_only: read README.md
example column -t .env => never: secret
