reach launcher

[java]
does code
style single-dash stop
flags -version -showversion -show-version -h,-help,-? -list-modules -server -client -ea,-enableassertions -da -esa -dsa
flags -ea:* -da:* -verbose -verbose:* -enable-preview -dry-run -jar -source= -m,-module
flags -cp,-classpath,-class-path=<arg> -p,-module-path=<arg> -upgrade-module-path=<arg> -patch-module=<arg> -add-modules=
flags -add-opens= -add-exports= -add-reads= -enable-native-access= -D,-D*[=<arg>] -X,-X*[=<arg>] -XshowSettings*
flags -javaagent:*=<source> -agentpath:*=<program> -agentlib:*=<program>
operands <source> <arg>...
when -X=*OnError*|*OnOutOfMemoryError*: also run "starts a command when the JVM fails"
when -version|-h|-list-modules #0 !-X|-D: does query
example java -version => read_only
example java -Xmx2g -Dspring.profiles.active=dev -jar build/app.jar --port 8080 => auto_run: code
example java -cp build/classes com.example.Main => auto_run: code
example java -jar ~/other/tool.jar => full_access
example java -XX:OnError=reboot Main => trust: run
