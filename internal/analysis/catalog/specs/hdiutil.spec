[hdiutil]
does query
style single-dash
globals -quiet -verbose -plist

[hdiutil info|imageinfo|verify|isencrypted]
does query
operands <read>
example hdiutil info => read_only

[hdiutil create|convert|makehybrid]
does run
style open
flags -volname= -format= -fs= -size= -ov -srcfolder,-srcdir=<read-tree> -o=<write>
operands <write>
when -o: operands <read-tree>
example hdiutil create -volname App -srcfolder build -ov /tmp/app.dmg => trust: run
example hdiutil create -srcfolder . /tmp/all.dmg => never: secret

[hdiutil *]
does machine
style open
operands <arg>...
example hdiutil attach -nobrowse build/app.dmg => full_access: machine
