[autopep8]
does code
style open
flags -i,--in-place -r,--recursive -a,--aggressive -d,--diff --max-line-length=
operands <arg>...
when -i: operands <rewrite>...
example autopep8 -ri src => auto_run: code
