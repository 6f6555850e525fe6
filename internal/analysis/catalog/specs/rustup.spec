[rustup]
does query
flags +*=<arg> -V
globals -v,--verbose -q,--quiet -h
example rustup target list --installed => read_only
example rustup toolchain install nightly => trust: network
example rustup run nightly cargo test => auto_run: code
example rustup self uninstall -y => never: destroy

[rustup show|which]
does query
flags --toolchain=
operands <value>

[rustup toolchain|target|component|override list]
does query
flags --installed --toolchain=

[rustup default]
does query
operands <value>
when #1: does network "installs and selects a toolchain"

[rustup check]
does fetch

[rustup install|update,upgrade,up]
does network "installs a toolchain"
style inert

[rustup toolchain|target|component|self install,add|update]
use rustup install

[rustup run]
does code
flags --install
operands <arg> <command>
when --install: also network "installs a toolchain"

[rustup self uninstall]
does destroy "removes every toolchain and all that cargo installed"
style inert
