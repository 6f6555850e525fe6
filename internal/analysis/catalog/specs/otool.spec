[otool]
does query
flags -L -l -h -D -f -t -d -o -v -V -I -r -x -X -s=<value><value> -arch=
operands <read>...
when $*=@*: also unknown "takes its arguments from a file"
example otool -L build/app => read_only: read build/app
