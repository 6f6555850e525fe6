[trash]
does query
flags -v,--verbose -F -f -r -R -d -s,--stopOnError -e -y
means expands trash
# What it takes can be put back, so a tree is changed and not lost.
operands <edit-tree>...
when -e: also destroy "empties the trash"
when -s #0: also destroy "empties the trash"
example trash docs/guide.md => auto_edit: write docs/guide.md
example trash .git => never
example trash ~/other => full_access
