[ditto]
does query
flags -c -x -k -z -j -v -V -X --keepParent --sequesterRsrc --rsrc --norsrc --extattr --noextattr --noqtn --acl --noacl --arch=
operands <read-tree>... <write-tree>
when #2: operands <copy-tree> <to-exact>
when -c: operands <read-tree> <write>
when -x: operands <read>... <write-tree>
example ditto src build/src => auto_edit
example ditto -c -k --keepParent src build/src.zip => auto_edit: write build/src.zip
example ditto . /tmp/copy => never: secret
