[trash]
does query
flags -v,--verbose -F -f -r -R -d -s,--stopOnError -e -y
operands <delete-tree>...
when -e: also destroy "empties the trash"
when -s #0: also destroy "empties the trash"
example trash docs/guide.md => auto_edit: delete docs/guide.md
example trash src => never: destroy
example trash ~ => never: catastrophe
