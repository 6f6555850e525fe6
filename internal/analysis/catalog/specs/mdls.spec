[mdls]
does query
style single-dash
flags -name= -raw -nullMarker=
operands <list>...
example mdls -name kMDItemKind README.md => read_only: list README.md
