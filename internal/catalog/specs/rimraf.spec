[rimraf]
does query
flags -g,--glob -G,--no-glob -v,--verbose -V,--no-verbose -I,--no-interactive --preserve-root --no-preserve-root --impl[=] -rf
operands <delete-tree>...
when -g: also unknown "expands its own patterns"
example rimraf build => auto_edit: delete build
example rimraf src => never: destroy
example rimraf ~ => never: catastrophe
