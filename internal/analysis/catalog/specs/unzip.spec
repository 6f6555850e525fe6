[unzip]
does query
# After the archive's name only -d and -x are flags.
style stop
flags -l -t -p -c -v -z -Z -1 -o -n -q -j -a -u -f -C -L -X -D -P= -d=<write-tree>
operands <read> <value>...
when $2=-d: operands <read> <value> <write-tree> <value>...
when $3=-d: operands <read> <value> <value> <write-tree> <value>...
when $4=-d: operands <read> <value> <value> <value> <write-tree> <value>...
when $*=-d* !$2=-d !$3=-d !$4=-d: also unknown "extracts to a directory that is named among its members"
when #1+ !-l|-t|-p|-c|-v|-z|-Z|-d !$*=-d*: also <write-tree> .
means expands unzip
example unzip -l build/app.zip => read_only: read build/app.zip
example unzip -p build/app.zip META-INF/MANIFEST.MF => read_only
example unzip -qo /tmp/app.zip -d build => auto_edit
example unzip /tmp/app.zip 'lib/*' -d ~/other => full_access
example unzip -d ~/other /tmp/app.zip => full_access
