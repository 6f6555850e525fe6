[codespell]
does code
flags -w,--write-changes -d,--disable-colors -s,--summary --count -f,--check-filenames -H,--check-hidden -q,--quiet-level=
flags -L,--ignore-words-list= -S,--skip= --builtin= --ignore-regex= -r,--regex= -C,--context= -A= -B=
flags -I,--ignore-words=<read> -D,--dictionary=<read> -x,--exclude-file=<read> --config=<read> --toml=<read>
operands <read>...
when -w: operands <edit>...
when -w #0: also <rewrite> .
example codespell -L teh docs => auto_run: code
example codespell -w README.md => auto_run: write README.md
