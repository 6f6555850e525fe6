[kotlinc]
does code
style open
style single-dash
flags -d=<write> -cp,-classpath=<arg> -script=<source> -e,-expression= -jvm-target= -module-name= -include-runtime -version
operands <arg>...
when -e: does run
example kotlinc src/Main.kt -include-runtime -d build/app.jar => auto_run: code, write build/app.jar
example kotlinc src/Main.kt -d ~/other/app.jar => full_access
