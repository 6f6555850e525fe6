[jekyll]
does code
style open
operands <arg>...
flags -d,--destination=<delete-tree>
example jekyll build -d src => never: destroy
