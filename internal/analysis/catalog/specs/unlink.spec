[unlink]
does query
operands <delete>
example unlink README.md => auto_edit: delete README.md
example unlink ~/other/file.txt => full_access
