[busybox]
does query
flags --list
operands <command>
example busybox cat README.md => read_only: read README.md
example busybox rm -rf src => never: destroy
