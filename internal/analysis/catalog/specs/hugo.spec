[hugo]
does code
style open
operands <arg>...
flags -d,--destination=<write-tree> -s,--source=<dir> --cleanDestinationDir
when --cleanDestinationDir: recast -d <delete-tree>
when $1=deploy|mod: also network "deploys the site or fetches modules"
example hugo --cleanDestinationDir -d src => never: destroy
