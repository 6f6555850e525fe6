[mkfifo]
does query
flags -m,--mode=
operands <write>...
example mkfifo /tmp/pipe => auto_edit
example mkfifo ~/other/pipe => full_access
