[stack]
does run
globals --resolver,--snapshot= --stack-yaml=<read> --work-dir=<mkdir> --system-ghc --no-terminal --silent -v,--verbose

[stack build|test|run|bench|haddock|path|sdist|ghc|runghc]
does code
style open
flags --exec=<script> --copy-bins --test-arguments,--ta=<arg> --ghc-options=<arg>
operands <arg>...
when --copy-bins: also network "installs the programs"
flags --open
when --open: also run "opens a browser"
example stack test --fast => auto_run: code
example stack build --exec 'git reset --hard' => never: destroy

[stack clean|purge]
does code
flags --full
operands <value>...
recast --work-dir <delete-tree>

[stack exec]
does code
flags --cwd=<dir>
operands <command>

[stack install|setup|update|upgrade|upload|new|unpack]
does network
operands <arg>...
example stack upload . => trust: network
