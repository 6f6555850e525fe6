[nodemon]
does code
flags -w,--watch=<list> -e,--ext= -i,--ignore= -d,--delay= -s,--signal= -q,--quiet -V,--verbose -L,--legacy-watch -I,--no-stdin
flags -x,--exec=<script> -r,--require=<source> --config=<source> --cwd=<dir> --inspect
operands <source> <arg>...
when #1+ -x!=node|tsx|ts-node|python|python3: also unknown "adds its operands to the command"
example nodemon -w src src/index.js => auto_run: code
example nodemon --exec 'rm -r src' => never: destroy
