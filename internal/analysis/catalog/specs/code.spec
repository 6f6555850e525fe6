[code]
does run "starts an editor"
flags -n,--new-window -r,--reuse-window -w,--wait -g,--goto -d,--diff -a,--add -v --list-extensions
flags --show-versions --force --install-extension= --uninstall-extension= --add-mcp=
operands <list>...
when -v|--list-extensions #0 !--install-extension|--uninstall-extension: does query
when --install-extension: does network, implant "installs an editor extension"
when --add-mcp: also implant "adds a server to the editor's settings"
when $1=tunnel|serve-web: does machine "opens this machine to remote editors"
example code -g src/main.go => trust: run
example code --list-extensions => read_only
example code --install-extension golang.go => never: implant
