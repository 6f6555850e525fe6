reach anything

[swift]
does code
style single-dash stop
flags -version -v -O -Onone -swift-version= -D= -I=<list> -F=<list> -L=<list> -sdk=<list> -target= -e=
operands <source> <arg>...
when $1!=*.swift: does run
when #0: does run
when -version #0 !-e: does query
example swift -version => read_only
example swift scripts/generate.swift => auto_run: code
example swift -e 'print(1)' => trust: run

[@package]
globals -package-path,-C,-chdir=<dir> -scratch-path,-build-path=<mkdir> -cache-path=<mkdir> -c,-configuration= -j,-jobs=
globals -Xswiftc=<arg> -Xcc=<arg> -Xcxx=<arg> -Xlinker=<arg> -arch= -triple= -toolchain=<program> -v,-verbose -q,-quiet
globals -disable-sandbox -allow-writing-to-package-directory -allow-writing-to-directory=<mkdir>

[swift build|test|run]
does code
style open
use @package
flags -filter= -skip= -target= -product= -xunit-output=<write>
operands <arg>...
example swift test --filter 'AppTests/testLogin' --parallel => auto_run: code
example swift build -c release --package-path ~/other => full_access

[swift format]
does code
style open
flags -configuration=<read>
operands <arg>...

[swift package]
does run
use @package

[swift package describe|dump-package|show-dependencies|init|tools-version|plugin|generate-documentation]
does code
style open
operands <arg>...
flags -allow-network-connections=
when -allow-network-connections: also network "lets a plugin use the network"

[swift package clean|reset]
does code
recast -scratch-path <delete-tree>
example swift package --scratch-path src reset => never: destroy

[swift package resolve|update|add-dependency]
does network "downloads packages"
operands <arg>...
example swift package update => trust: network

[swift package-registry|sdk]
does network
operands <arg>...
