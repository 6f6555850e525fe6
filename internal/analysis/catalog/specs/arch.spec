[arch]
does query
style single-dash
flags -arm64 -arm64e -x86_64 -i386 -32 -64 -arch=
operands <command>
when #0: prints number
example arch => read_only
example arch -x86_64 rm -rf src => never: destroy
