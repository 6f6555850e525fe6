[cabal]
does run

[cabal build,v2-build|test,v2-test|run,v2-run|bench|haddock|check|configure|sdist|list-bin|freeze|init]
does code
style open
flags --builddir=<mkdir> --project-dir=<dir> --project-file=<read> -w,--with-compiler=<program>
operands <arg>...
flags --open
when --open: also run "opens a browser"
example cabal test all --test-show-details=direct => auto_run: code

[cabal clean,v2-clean]
does code
flags -s,--save-config -v,--verbose[=] --builddir,--distdir,--distpref=<delete-tree> --project-dir=<dir>
example cabal clean --builddir=src => never: destroy

[cabal exec,v2-exec]
does code
style stop
operands <command>

[cabal update|install,v2-install|get|fetch|upload|outdated]
does network
operands <arg>...
example cabal upload --publish build/app.tar.gz => trust: network
