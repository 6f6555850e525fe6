[apt-cache]
does query
flags -n,--names-only -f,--full -q,--quiet -a,--all-versions -i,--important --installed --recurse
operands <value>...
when $1=gencaches: does machine
example apt-cache policy jq => read_only
