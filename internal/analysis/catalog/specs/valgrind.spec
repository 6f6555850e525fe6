[valgrind]
does code
style open
style stop
flags -q -v -s --log-file=<write> --xml-file=<write> --callgrind-out-file=<write> --cachegrind-out-file=<write>
flags --massif-out-file=<write> --suppressions=<read> --log-socket=<host> --xml-socket=<host>
operands <command>
example valgrind --leak-check=full --error-exitcode=1 ./build/app => auto_run: code
example valgrind rm -rf src => never: destroy
