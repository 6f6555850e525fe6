[next]
does code
example next build => auto_run: code
example next dev -p 3001 --turbopack => auto_run: code
example next upgrade => trust: network

[next dev|build|start|lint|typegen|export|info]
does code
style open
flags -p,--port= -H,--hostname= -o,--output-file=<write> --experimental-upload-trace=<url>
operands <arg>...

[next upgrade]
use npm @remote
