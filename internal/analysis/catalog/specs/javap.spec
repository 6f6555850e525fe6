[javap]
does query
style single-dash
flags -c -p,-private -protected -public -package -s -l -v,-verbose -constants -sysinfo -version -m,-module= -multi-release=
flags -cp,-classpath,-class-path=<read> -module-path=<read>
operands <read>...
example javap -p -c -cp build com.example.Main => read_only
example javap -J-javaagent:agent.jar Main => trust
