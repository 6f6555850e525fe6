[bzgrep]
does query
# It takes the first word without a dash for the pattern, and all later ones for files.
style stop
flags -E -F -i -v -w -x -c -l -L -o -q -s -h -H -n -a
operands <value> <read>...
example bzgrep -c error build/out.log.bz2 => read_only: read build/out.log.bz2
example bzgrep x -e .env => never: secret
