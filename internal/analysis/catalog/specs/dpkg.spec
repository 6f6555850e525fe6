[dpkg]
does machine "changes system packages"
flags -l,--list -L,--listfiles -s,--status -S,--search -p,--print-avail --get-selections
flags --print-architecture --print-foreign-architectures --compare-versions -c,--contents
flags -I,--info -f,--field -x,--extract -i,--install -r,--remove -P,--purge --configure -a
operands <value>...
when -l|-L|-s|-S|-p|--get-selections|--print-architecture|--print-foreign-architectures|--compare-versions: does query
when -c|-I|-f|-x: does query
when -c|-I|-f: operands <read> <value>...
when -x: operands <read> <write-tree>
when -i: operands <read>...
when -i|-r|-P|--configure: does machine "changes system packages"
when --print-architecture: prints number
example dpkg -l 'libssl*' => read_only
example dpkg -c build/app.deb => read_only: read build/app.deb
example dpkg -i build/app.deb => full_access: machine
