[golangci-lint]
does query
globals -v,--verbose --color= -h,--help
example golangci-lint run --timeout 5m --fix ./... => auto_run: code
example golangci-lint run --output.json.path ~/other/lint.json => full_access: write ~/other/lint.json
example golangci-lint version => read_only
example golangci-lint custom => trust: network

[golangci-lint run|linters|formatters|migrate]
does code
style open
flags -c,--config=<read> -E,--enable= -D,--disable= -j,--concurrency= -e,--exclude= --timeout= --new-from-patch=<read>
flags --output.json.path,--output.text.path,--output.html.path,--output.sarif.path,--output.junit-xml.path=<write>
operands <arg>...
flags --fix
when --fix: operands <rewrite>...=.
when --fix: also <ending> go

[golangci-lint fmt]
use golangci-lint run
flags -d,--diff
also <ending> go
when !-d: operands <rewrite>...=.

[golangci-lint config]
use golangci-lint run

[golangci-lint version|help]
does query
flags --debug --json --short --format=
operands <value>...

[golangci-lint cache status|clean]
does code

[golangci-lint custom]
does network "downloads and builds plugins"
