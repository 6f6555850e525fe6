[cabal]
does run

[cabal build,v2-build|test,v2-test|run,v2-run|bench|haddock|check|clean|configure|sdist|list-bin|freeze|init]
does code
style open
flags --builddir=<mkdir> --project-dir=<dir> --project-file=<read> -w,--with-compiler=<program>
operands <arg>...
example cabal test all --test-show-details=direct => auto_run: code

[cabal exec,v2-exec]
does code
style stop
operands <command>

[cabal update|install,v2-install|get|fetch|upload|outdated]
does network
operands <arg>...
example cabal upload --publish build/app.tar.gz => trust: network
