[nyc]
use c8
flags -i,--require=<source> --nycrc-path=<source>
example nyc --reporter=text mocha => auto_run: code
example nyc rm -r src => never: destroy

[nyc report|check-coverage|merge]
use c8 report
operands <arg>...
