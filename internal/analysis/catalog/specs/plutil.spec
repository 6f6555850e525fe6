[plutil]
does query
style single-dash
flags -p -lint -s -r -n -append -convert= -extract=<value><value> -expect= -type= -create= -insert= -replace=
flags -remove= -bool= -integer= -float= -string= -date= -data= -xml= -json= -array -dictionary -o=<write>
operands <read>...
when -convert|-create|-insert|-replace|-remove !-o: operands <edit>...
when -extract !-o: operands <edit>...
example plutil -p Info.plist => read_only: read Info.plist
example plutil -convert json -o - Info.plist => read_only
example plutil -replace CFBundleVersion -string 2 Info.plist => auto_edit: write Info.plist
