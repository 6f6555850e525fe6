[rimraf]
# As project code it is followed when a package manager starts it by name.
does code
flags -g,--glob -G,--no-glob -v,--verbose -V,--no-verbose -I,--no-interactive --preserve-root --no-preserve-root --impl[=] -rf
operands <delete-tree>...
means expands rimraf
example rimraf build => auto_run: delete build
example pnpm rimraf src => never: destroy
example rimraf src => never: destroy
example rimraf ~ => never: catastrophe
