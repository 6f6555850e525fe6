[strings]
does query
style number
flags -a,--all -d,--data -f,--print-file-name -n,--bytes= -t,--radix= -e,--encoding= -w,--include-all-whitespace -o -arch=
operands <read>...
when $*=@*: also unknown "takes its arguments from a file"
example strings -n 8 build/app => read_only: read build/app
example strings .env => never: secret
