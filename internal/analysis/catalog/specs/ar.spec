[ar]
does query
style dashless
flags -t -p -x -r -q -d -m -s -c -u -v -o -D -U -S -T -P -V --thin --output=<write-tree> --plugin=<program>
operands <edit> <read>...
when -t|-p|-x !-r|-q|-d|-m|-s: operands <read> <value>...
when -x !--output: also <write-tree> .
when $*=@*: also unknown "takes arguments from a file"
when #1+ !-t|-p|-x|-r|-q|-d|-m|-s: also unknown "takes its operation from a later word"
example ar t build/libapp.a => read_only: read build/libapp.a
example ar rcs build/libapp.a build/main.o => auto_edit: write build/libapp.a
example ar rcs build/libapp.a .env => never: secret
example ar -o r build/libapp.a README.md => trust: unknown
