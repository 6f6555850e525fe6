[dlv]
does query
globals --headless --accept-multiclient --api-version= -l,--listen= --log --log-output= --log-dest=<write> --wd=<dir>
globals --build-flags= --init=<source> --check-go-version --allow-non-terminal-interactive
when --headless|--build-flags: also run "lets others drive the debugger, or changes the build"
example dlv test ./src -- -test.run TestMain => auto_run: code
example dlv debug --headless -l :2345 => trust: run
example dlv attach 4242 => full_access: machine

[dlv debug|test]
does code
flags --output=<write> --continue
operands <source> -- <arg>...

[dlv exec]
does code
flags --continue
operands <command>

[dlv attach]
does machine "takes control of a running process"
operands <value> <read>

[dlv version]
does query
