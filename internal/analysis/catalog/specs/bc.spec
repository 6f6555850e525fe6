[bc]
does query
flags -l,--mathlib -q,--quiet -s,--standard -w,--warn -e,--expression=
operands <read>...
example echo '2 / 3' | bc -l => read_only
example bc .env => never: secret
