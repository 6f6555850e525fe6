[esbuild]
does code
style open
flags --outfile[=<write>] --outdir[=<write-tree>] --metafile[=<write>] --tsconfig[=<read>] --public-path[=] --servedir[=<list>]
operands <arg>...
example esbuild src/index.ts --bundle --outfile=build/out.js => auto_run: write build/out.js
example esbuild src/index.ts --outdir=../elsewhere => full_access
