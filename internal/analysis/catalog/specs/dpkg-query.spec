[dpkg-query]
does query
flags -l,--list -L,--listfiles -s,--status -S,--search -W,--show -f,--showformat=
operands <value>...
example dpkg-query -W -f '${Version}' jq => read_only
