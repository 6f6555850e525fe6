[tsup]
does code
style open
flags -d,--out-dir,--outDir=<write-tree> --config=<source> --onSuccess,--on-success=<script> --clean
operands <arg>...
when -d!=dist|dist/*|build|build/*|/tmp/* --clean: also destroy "empties the output directory"
example tsup src/index.ts --format esm --dts --clean => auto_run: code
example tsup --onSuccess 'rm -r src' => never: destroy
