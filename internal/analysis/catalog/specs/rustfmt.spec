[rustfmt]
does code
flags +*=<arg> --check --emit= --backup --config-path=<read> --config= --edition= --style-edition= --color= -l,--files-with-diff
flags -v,--verbose -q,--quiet -V --unstable-features --skip-children
operands <edit>...
when --check: operands <read>...
example rustfmt --edition 2021 src/lib.rs => auto_run: write src/lib.rs
example rustfmt --check src/lib.rs => auto_run: read src/lib.rs
