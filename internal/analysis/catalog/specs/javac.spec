[javac]
does code
style single-dash
flags -version -help -g -g:* -nowarn -verbose -deprecation -parameters -Werror -enable-preview -proc:* -implicit:* -X* -A*
flags -d=<mkdir> -s=<mkdir> -h=<mkdir> -Xstdout=<write> -Xmaxerrs= -Xmaxwarns= -encoding= -source= -target= -release=
flags -processor=
flags -cp,-classpath,-class-path=<arg> -sourcepath,-source-path=<arg> -p,-module-path=<arg>
flags -processorpath,-processor-path=<arg> -module-source-path=<arg> -m,-module= -add-modules= -add-exports= -J,-J*[=<arg>]
operands <read>...
when $*=@*: operands <arg>...
when -version|-help #0 !-J: does query
example javac -Xlint:all -d build -cp build src/Main.java => auto_run: code
example javac -d ~/other src/Main.java => full_access
example javac -version => read_only
