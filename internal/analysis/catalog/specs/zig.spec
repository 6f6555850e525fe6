[zig]
does run

[zig version|env|targets|zen|help]
does query
example zig version => read_only

[zig build]
does code
style open
flags -p,--prefix=<mkdir> --build-file=<source> --cache-dir=<mkdir> --global-cache-dir=<mkdir> --summary= -D= --fetch[=]
operands <task>... -- <arg>...
when --fetch: does network
example zig build test -Doptimize=ReleaseSafe --summary all => auto_run: code
example zig build --prefix /usr/local => full_access

[zig test|run|fmt|ast-check|build-exe|build-lib|build-obj|translate-c|init]
does code
style open
style single-dash
flags -femit-bin[=<write>] -test-filter= -test-cmd=<program> -target= -I,-I*=<list> -L,-L*=<list>
operands <arg>...

[zig cc|c++]
use gcc

[zig fetch]
does network
flags --save[=]
operands <url>
example zig fetch --save https://example.com/lib.tar.gz => trust: network
