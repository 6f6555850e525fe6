[ninja]
does code
flags -C=<dir> -f=<source> -j= -k= -l= -d= -w= -t= -n -v,--verbose --quiet
operands <task>...
when !-n|-t $*=install|install/*|uninstall: also machine "installs into the system"
when -t=browse: does run
example ninja -C build -j8 test => auto_run: code
example ninja -C build install => full_access: machine
