[vitest]
does code
style open
flags -t,--testNamePattern= --exclude= --project= -c,--config=<source> -r,--root=<source> --dir=<source> --outputFile=<write>
flags --coverage.reportsDirectory,--coverage.reports-directory=<delete-tree>
operands <arg>...
when $1=init: does network "installs packages"
flags --ui --open
when --ui|--open: also run "opens a browser"
example vitest run src/a.test.ts -t '/health' --reporter=verbose => auto_run: code
example vitest run --root ~/other => full_access
