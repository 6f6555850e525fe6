[fallocate]
does query
flags -l,--length= -o,--offset= -n,--keep-size -v,--verbose -x,--posix
operands <write>
example fallocate -l 1M build/blank.img => auto_edit: write build/blank.img
