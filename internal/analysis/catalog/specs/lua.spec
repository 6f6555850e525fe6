reach launcher

[lua]
does code
style stop
flags -e= -l= -i -v -E -W
operands <source> <arg>...
when #0 !-e: does run
when $1=-: does run
when -v #0 !-e|-l|-i: does query
when -e=*os.*|*io.*|*require*|*load*|*dofile*|*_G*|*_ENV*|*package*|*debug*: does run
example lua tests/run.lua => auto_run: code
example lua -e 'print(1 + 1)' => auto_run: code
example lua -e 'os.execute("id")' => trust: run
