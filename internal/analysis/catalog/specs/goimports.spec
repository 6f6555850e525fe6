[goimports]
use gofmt
does code
flags -v -format-only -local= -srcdir=<list>
example goimports -local example.com -w src/main.go => auto_run: write src/main.go
example goimports -l . => auto_run: code
