[clang-format]
does code
style single-dash
flags -i -n,-dry-run -Werror -verbose -style=<arg> -fallback-style= -lines= -offset= -length= -assume-filename= -dump-config
flags -sort-includes -output-replacements-xml -ferror-limit= -files=<read>
operands <read>...
when -i: operands <edit>...
example clang-format -i --style=file src/main.c => auto_run: write src/main.c
example clang-format .env => never: secret
