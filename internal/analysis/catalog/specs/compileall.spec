[compileall]
does code
flags -l -f -q -b -r= -x= -j,--workers= -o= -d= -s= -p= -i=<read>
operands <arg>...
example python -m compileall -q src => auto_run: code
example python -m compileall ~/other => full_access
