[rubocop]
does code
style open
flags -a -A -x -D -P -c,--config=<read> -o,--out=<write> -r,--require=<source> --plugin=<source> -f,--format= --only=
flags --except= --cache-root=<mkdir>
operands <arg>...
flags --autocorrect,--auto-correct,--autocorrect-all,--auto-correct-all,--fix-layout
when -a|-A|-x|--autocorrect: operands <rewrite>...=.
example rubocop -A app lib --only Style/StringLiterals => auto_run: code
example rubocop -a ~/other => full_access
