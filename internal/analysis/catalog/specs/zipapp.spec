[zipapp]
does code
flags -o,--output=<write> -p,--python= -m,--main= -c,--compress --info
search follow
operands <read-tree>
example python -m zipapp src -o /tmp/a.pyz => auto_run: read src
example python -m zipapp . -o /tmp/a.pyz => never: secret
