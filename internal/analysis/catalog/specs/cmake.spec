[cmake]
does code
style open
style single-dash
flags -E -S,-S*=<arg> -B,-B*=<mkdir> -G,-G*= -U,-U*= -A= -T= -C=<source> -P=<source> -preset= -toolchain=<source>
flags -install-prefix= -build=<arg> -t,-target=<task> -config= -j,-parallel[=] -install=<arg> -prefix=<write-tree>
flags -graphviz=<write> -trace-redirect=<write>
operands <arg>...
when -install !-prefix: also machine "installs into the system"
when -t=install*|uninstall: also machine "installs into the system"
when -build $*=install|install/*: also machine "installs into the system"
when -E: does run
when -E $1=rm|remove_directory: operands <value> <delete-tree>...
when -E $1=remove: operands <value> <delete>...
when -E $1=env|time: operands <value> <command>
when -E $1=chdir: operands <value> <dir> <command>
flags -D,-D*=<arg> -open=<arg>
# Most variables name what is only read, such as a compiler or a prefix.
when !-D=*OUTPUT_DIRECTORY*|*OUTPUT_PATH*|*_INCLUDES=*|CMAKE_PROJECT_*|FETCHCONTENT_BASE_DIR*: recast -D <value>
when -open: also run "opens an editor"
when -E $1=environment: also secret "prints the environment"
example cmake -S . -B build -G Ninja -DCMAKE_BUILD_TYPE=Release -DCMAKE_INSTALL_PREFIX=/usr/local => auto_run: code
example cmake --build build --target app -j 8 => auto_run: code
example cmake --install build --prefix /tmp/stage => auto_run: code
example cmake --install build => full_access: machine
example cmake --build build --target install => full_access: machine
example cmake -B ~/other/build => full_access
example cmake -E remove_directory src => never: destroy
example cmake -B build -DCMAKE_PREFIX_PATH=/opt/qt => auto_run: code
example cmake -B build -DCMAKE_RUNTIME_OUTPUT_DIRECTORY=../other => full_access
example cmake -E environment => never: secret
