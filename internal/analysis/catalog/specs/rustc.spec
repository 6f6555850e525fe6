[rustc]
does code
flags +*=<arg> -V,--version -v,--verbose -g -O -h --test --cfg= --check-cfg= -L=<arg> -l= --crate-type= --crate-name= --edition=
flags --emit=<arg> --print=<arg> --explain= --target= -A,--allow= -W,--warn= -D,--deny= -F,--forbid= --force-warn= --cap-lints=
flags -C,--codegen= --extern=<arg> --error-format= --json= --color= --remap-path-prefix= -o=<artifact> --out-dir=<write-tree>
operands <read>...
when -V|-h|--print|--explain #0 !-C|--emit !--print=*=*: does query
when -C=linker=*|link*arg*|dlltool*|incremental*: also unknown "names a program or a directory"
when $*=@*: also unknown "takes its arguments from a file"
example rustc -vV => read_only
example rustc --print sysroot => read_only
example rustc --edition 2021 -O src/main.rs -o /tmp/main => auto_run: write /tmp/main
example rustc -C linker=/tmp/ld src/main.rs => trust: unknown
