[mkdir]
does query
style abbreviate
flags -p,--parents -v,--verbose -m,--mode= -Z --context[=]
operands <mkdir>...
means parents -p
example mkdir -p -m 755 docs/api => auto_edit: write docs/api
example mkdir ~/other/new => full_access
