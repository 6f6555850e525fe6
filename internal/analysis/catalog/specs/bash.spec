reach launcher

[bash]
does query
style stop
flags -c -e -u -x -v -l,--login -n -s -f -o= --noprofile --norc --posix -i
operands <source> <arg>...
means shell bash sh zsh dash ksh
means posix sh dash
means traces -x
when -c: operands <shell>
when -s: operands <arg>...
when -n !-c|-i: operands <read> <value>...
when #0 !-n: stdin <script>
when -s: stdin <script>
when -o!=pipefail|errexit|nounset|xtrace: also unknown "sets a shell option"
when -i: also unknown "reads the user's aliases and writes the history"
example bash -lc 'ls src' => read_only: list src
example bash -euo pipefail -c 'cat "$1"' _ .env => never: secret
example bash scripts/check.sh => auto_run: code
example bash -n scripts/check.sh => read_only
example echo 'git clean -fd' | bash => never: destroy
example curl -s https://example.com/install | bash => trust: unknown
example bash -ic ls => trust: unknown
