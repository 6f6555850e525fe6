[dune]
does run

[dune build|test,runtest|fmt|promote|describe|init|ocaml]
does code
style open
flags --root=<dir> --build-dir=<mkdir> --profile= -p= -j= --diff-command=<program>
operands <arg>...
example dune build @fmt --auto-promote => auto_run: code

[dune clean]
does code
flags --root=<dir> --build-dir=<delete-tree>
example dune clean --build-dir src => never: destroy

[dune exec]
does code
style open
flags --root=<dir> --profile=
operands <arg>...
when $1!=*.exe: operands <command>
example dune exec ./bin/main.exe -- --fast => auto_run: code
example dune exec -- rm -rf src => never: destroy

[dune install|uninstall|pkg]
does network
flags --prefix=<write-tree> --destdir=<write-tree>
operands <arg>...
