[swiftc]
does code
style open
style single-dash
flags -o=<artifact> -emit-module-path=<write> -module-cache-path=<mkdir> -I,-I*=<list> -F,-F*=<list> -L,-L*=<list> -sdk=<list>
flags -target= -module-name= -framework= -load-plugin-executable=<program> -load-plugin-library=<program>
flags -tools-directory=<program>
operands <arg>...
example swiftc -typecheck src/main.swift => auto_run: code
example swiftc src/main.swift -o ~/other/app => full_access: write ~/other/app
