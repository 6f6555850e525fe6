[unittest]
does code
flags -v,--verbose -q,--quiet -f,--failfast -c,--catch -b,--buffer --locals --durations= -k= -p,--pattern=
flags -s,--start-directory=<source> -t,--top-level-directory=<source>
operands <arg>...
example python -m unittest discover -s tests -p 'test_*.py' -v => auto_run: code
example python -m unittest discover -s ~/other => full_access
