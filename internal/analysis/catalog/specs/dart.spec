[dart]
does code
style open
style stop
operands <source> <arg>...
when $1!=*.dart|*.dill|*.snapshot: does run
example dart bin/main.dart => auto_run: code

[dart format]
use dart analyze
flags -o,--output=
when !-o=none|show|json: operands <rewrite>...=.

[dart fix]
use dart analyze
flags --apply
when --apply: operands <rewrite>...=.

[dart analyze|test|doc]
does code
style open
flags -n,--name= -N,--plain-name= -t,--tags= -r,--reporter= -l,--line-length=
operands <arg>...
example dart format --set-exit-if-changed . => auto_run: code

[dart compile]
does code
style open
flags -o,--output=<write>
operands <arg>...

[dart run]
does code
style open
style stop
operands <source> <arg>...
example dart run build_runner build --delete-conflicting-outputs => auto_run: code

[dart create]
does network
style open
flags --force
when --force: also destroy "overwrites the files in its way"
operands <arg>...

[dart pub]
does network
globals -C,--directory=<dir>
operands <arg>...
example dart pub add http => trust: network

[dart pub run|deps]
does code
style open
operands <arg>...

[dart pub publish]
does network "publishes the package"
operands <arg>...
example dart pub publish => trust: network
