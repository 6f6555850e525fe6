reach launcher

[rm]
does query
style abbreviate
flags -r,-R,--recursive -f,--force -i -I -d,--dir -v,--verbose -P -x,--one-file-system --no-preserve-root --preserve-root[=]
operands <delete>...
when -r: operands <delete-tree>...
when -f: warn "deletes without confirmation"
example rm docs/guide.md => auto_edit: delete docs/guide.md
example rm -rf build => auto_edit: delete build
example rm --recur src => never: destroy
example rm -rf ~ => never: catastrophe
example rm -rf "$DIR/" => never: catastrophe
