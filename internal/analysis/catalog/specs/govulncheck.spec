[govulncheck]
does code
style single-dash
flags -C=<dir> -db=<get> -format= -json -mode= -scan= -show= -tags= -test -version
operands <arg>...
example govulncheck -show verbose ./... => auto_run: code
example govulncheck -db https://example.com/db ./... => trust: fetch example.com
