[del-cli]
does query
flags -f,--force -d,--dry-run -v,--verbose
means expands del-cli
operands <delete-tree>...
when -d: operands <list>...
example del-cli build => auto_edit: delete build
example del-cli 'src/*' => never: destroy
