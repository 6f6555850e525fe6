[locate]
does query, <list> /
flags -i,--ignore-case -c,--count -b,--basename -e,--existing -l,-n,--limit= -r,--regexp= --regex -0,--null
operands <value>...
example locate -i notes.txt => full_access
