[lscpu]
does query
flags -a,--all -b -c -d -e -f -i -J,--json -l -n -p -r -s -t -v -k -o,--output=
operands <value>...
example lsblk -f => read_only
example lsb_release -a => read_only
