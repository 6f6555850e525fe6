[clang-tidy]
does code
style open
style single-dash
flags -p=<list> -checks= -config= -config-file=<read> -header-filter= -warnings-as-errors= -export-fixes=<write>
flags -load=<program> -extra-arg=<arg>
operands <arg>...
example clang-tidy -p build src/main.c -- -std=c11 => auto_run: code
example clang-tidy --load=plugin.so src/main.c => trust
