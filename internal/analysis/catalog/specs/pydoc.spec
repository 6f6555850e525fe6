[pydoc]
does code
flags -k= -w
operands <arg>...
when $*=os|os.environ*|posix|posix.environ*: also secret "prints the environment"
example python -m pydoc json.dumps => auto_run: code
example python -m pydoc -p 8000 => trust
