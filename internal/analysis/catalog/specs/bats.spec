[bats]
does code
flags -c,--count -p,--pretty -t,--tap -r,--recursive -T,--timing -x,--trace -v --verbose-run --print-output-on-failure --abort
flags --show-output-of-passing-tests --no-tempdir-cleanup --no-parallelize-across-files --no-parallelize-within-files
flags -f,--filter= --negative-filter= --filter-status= --filter-tags= -j,--jobs= -F,--formatter= --report-formatter=
flags -o,--output=<write-tree> --gather-test-outputs-in=<write-tree> --setup-suite-file=<source> --parallel-binary-name=<program>
operands <arg>...
when -F|--report-formatter=*/*: also unknown "runs a formatter"
example bats --filter 'exits 1' test/cli.bats => auto_run: code
example bats ~/other/test => full_access
