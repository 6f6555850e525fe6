[less]
does query
style number
flags -N,--LINE-NUMBERS -n -R,--RAW-CONTROL-CHARS -r -S,--chop-long-lines
flags -F,--quit-if-one-screen -X,--no-init -i -I -e -E -f -m -M -s -o,-O,--log-file=<write>
operands <read>...
when $*=+*: also unknown "runs a pager command"
example less -RN README.md => read_only: read README.md
example more .env => never: secret
example less '+!date' README.md => trust: unknown
