[who]
does query
flags -a,--all -b,--boot -d,--dead -H,--heading -l,--login -m -p,--process -q,--count -r,--runlevel -s,--short
flags -t,--time -T,-w,--mesg -u,--users
operands <read>...
when #2: operands <value>...
example who -b => read_only
example who am i => read_only
example who .env => never: secret
