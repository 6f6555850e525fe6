[c8]
does code
use @options
operands <tool>
example c8 --reporter lcov node --test => auto_run: code
example c8 report -r text => auto_run: code
example c8 npm publish => trust: network

[@options]
flags -a,--all --check-coverage --100 --per-file --skip-full --clean --no-clean --silent -r,--reporter= -n,--include=
flags -x,--exclude= -e,--extension= --lines= --branches= --functions= --statements= --src=<list> -c,--config=<read>
flags -o,--reports-dir,--report-dir=<write-tree> --temp-directory,--temp-dir=<delete-tree>

[c8 report|check-coverage]
does code
use @options
