[gcc]
does code
style open
style single-dash
flags -o,-o*,--output=<artifact> -MF,-MF*=<write> -MJ=<write> -MT= -MQ= -aux-info=<write> -dumpdir=<mkdir> -dumpbase=<write>
flags -x= -D,-D*= -U,-U*= -l,-l*= -I,-I*=<list> -L,-L*=<list> -F,-F*=<list> -isystem,-isystem*=<list> -iquote=<list>
flags -idirafter=<list> -isysroot=<list> -sysroot=<list> -include=<read> -imacros=<read> -T=<read> -arch= -target=
flags -framework= -install_name= -rpath= -u= -z= -param= -mllvm= -Xlinker=<arg> -Xassembler=<arg> -Xpreprocessor=<arg>
flags -Xclang=<arg>
flags -B,-B*=<program> -wrapper=<program> -fplugin=<program> -fpass-plugin=<program> -specs=<read> -ld-path=<program> -v
flags -dumpversion -dumpfullversion -dumpmachine -print-search-dirs -print-file-name[=] -print-prog-name[=]
operands <read>...
flags -E -S -M -MM
when -E|-S|-M|-MM: recast -o <write>
when -E|-S|-M|-MM -o=*.c|*.cc|*.cpp|*.cxx: recast -o <artifact>
when $*=@*: operands <arg>...
when -Xclang=-load: also run "loads a compiler plugin"
when -v|-dumpversion|-dumpfullversion|-dumpmachine|-print-search-dirs|-print-file-name|-print-prog-name #0 !-l|-specs: does query
example gcc -O2 -Wall -std=c11 -I/usr/include -DDIR=/etc/app src/main.c -o build/app -lm => auto_run: code, write build/app
example gcc -dumpmachine => read_only
example gcc src/main.c -o ~/other/app => full_access: write ~/other/app
example gcc -E -x c .env => never: secret
example gcc -wrapper gdb,--args src/main.c => trust
