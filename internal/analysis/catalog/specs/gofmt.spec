[gofmt]
does query
style single-dash stop
flags -l -d -e -s -w -h -r= -cpuprofile=<write>
operands <read>...
when -w: does code
when -w: operands <edit>...
example gofmt -l . => read_only
example gofmt -s -d src/main.go => read_only: read src/main.go
example gofmt -w src/main.go => auto_run: write src/main.go
example gofmt -w ~/other => full_access: write ~/other
