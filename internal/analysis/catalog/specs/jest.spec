[jest]
does code
style open
flags -t,--testNamePattern= --testPathPattern,--testPathPatterns= --testPathIgnorePatterns= --collectCoverageFrom= -i -u -b -o
flags -c,--config=<source> --rootDir=<source> --globalSetup,--globalTeardown,--setupFiles,--setupFilesAfterEnv=<source>
flags --outputFile=<write> --coverageDirectory=<write-tree> --cacheDirectory,--cache-directory=<delete-tree>
operands <arg>...
when -c=*{*: also unknown "takes inline settings"
example jest src/auth --testPathPattern='/auth/' --no-coverage => auto_run: code
example jest --json --outputFile ~/other/out.json => full_access: write ~/other/out.json
