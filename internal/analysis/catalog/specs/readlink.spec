[readlink]
does query
style abbreviate
flags -f,--canonicalize -e,--canonicalize-existing -m,--canonicalize-missing
flags -n,--no-newline -q,--quiet -s,--silent -v,--verbose -z,--zero
operands <entry>...
when -f|-e|-m: operands <list>...
when #1 -f|-e|-m !-z: prints realpath
example readlink README.md => read_only: list README.md
example cat "$(readlink -f .env)" => never: secret
