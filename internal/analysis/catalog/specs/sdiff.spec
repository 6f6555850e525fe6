[sdiff]
does query
flags -s,--suppress-common-lines -w,--width= -l,--left-column
flags -i,--ignore-case -b -W -B -o,--output=<write> --diff-program=<program>
operands <read>...
when -o: also run "starts an editor"
example sdiff -s README.md docs/guide.md => read_only: read README.md
