[rmdir]
does query
style abbreviate
flags -p,--parents -v,--verbose --ignore-fail-on-non-empty
operands <delete>...
example rmdir docs/old => auto_edit: delete docs/old
example rmdir ~/other/old => full_access
