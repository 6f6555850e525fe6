[tsc]
does code
style single-dash open
flags -p,-project=<read> -outDir,-outdir=<write-tree> -outFile,-outfile=<write> -declarationDir=<write-tree>
flags -tsBuildInfoFile=<write> -generateTrace=<write-tree> -v
operands <arg>...
example tsc --noEmit -p tsconfig.json => auto_run: code
example tsc -b --outDir ~/other/out => full_access
