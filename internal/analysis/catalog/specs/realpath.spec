[realpath]
does query
style abbreviate
flags -e,--canonicalize-existing -m,--canonicalize-missing -L,--logical -P,--physical
flags -q,--quiet --relative-to= --relative-base= -s,--strip,--no-symlinks -z,--zero
operands <list>...
when #1 !-L|-s|-z|--relative-to|--relative-base: prints realpath
example cat "$(realpath README.md)" => read_only: read README.md
example realpath ~/other => full_access: list ~/other
