[staticcheck]
does code
style single-dash
flags -checks= -f= -fail= -go= -tags= -explain= -tests -show-ignored -list-checks -matrix -version
operands <arg>...
when -version|-explain|-list-checks #0: does query
example staticcheck -checks all ./... => auto_run: code
example staticcheck -version => read_only
