[meson]
does code
style open
flags -D= --prefix= --buildtype=
operands <arg>...

[meson setup|configure|compile|test|introspect|init|format|dist]
does code
style open
flags -C=<dir> -D= --prefix= --libdir= --buildtype= --cross-file=<read> --native-file=<read> --wrapper,--wrap=<program>
flags --suite=
operands <arg>...
example meson setup build --prefix=/usr -Dtests=true => auto_run: code
example meson test -C build => auto_run: code

[meson install]
does machine "installs into the system"
flags -C=<dir> --destdir=<write-tree> -n,--dry-run --no-rebuild --only-changed --quiet
operands <arg>...
when --destdir|-n: does code
example meson install -C build => full_access: machine

[meson wrap|subprojects]
does network
operands <arg>...

[meson devenv]
does code
style stop
flags -C=<list> -w,--workdir=<dir>
operands <command>
