[rg]
does query
flags -i,--ignore-case -s,--case-sensitive -S,--smart-case -F,--fixed-strings -P,--pcre2 -v,--invert-match -w,--word-regexp
flags -x,--line-regexp -U,--multiline --multiline-dotall -a,--text --binary -c,--count --count-matches -l,--files-with-matches
flags --files-without-match --files -o,--only-matching -q,--quiet -n,--line-number -N,--no-line-number -H,--with-filename
flags -I,--no-filename --heading --no-heading --column -b,--byte-offset -0,--null --null-data -p,--pretty --vimgrep --json
flags --stats --trim --no-messages --no-config --line-buffered --max-columns-preview --one-file-system --crlf --type-list
flags --passthru,--passthrough --include-zero --no-unicode --debug --glob-case-insensitive -V -h --no-context-separator
flags -.,--hidden -u,--unrestricted --no-ignore --no-ignore-vcs --no-ignore-dot --no-ignore-parent --no-ignore-global
flags --no-ignore-exclude --no-require-git -L,--follow -z,--search-zip
flags -A,--after-context= -B,--before-context= -C,--context= -m,--max-count= -M,--max-columns= -d,--max-depth,--maxdepth=
flags --max-filesize= -j,--threads= -r,--replace= --color= --colors= --sort= --sortr= -E,--encoding= --engine=
flags --context-separator= --field-match-separator= --path-separator= --type-add= -T,--type-not= --iglob= --pre-glob=
flags -e,--regexp=<pattern> -f,--file=<read> --ignore-file=<read> -g,--glob=<glob> -t,--type=<type>
flags --pre=<program> --hostname-bin=<program>
operands <pattern> <search>...=.
means lists-misses --files-without-match
when -e|-f: operands <search>...=.
when --files: operands <list>...=.
when --type-list|-V|-h: operands <value>...
search perl recursive pipe skip-hidden skip-ignored
search alone
when -A|-B|-C: search context
when -F: search fixed
when -i|-S: search ignore-case
when -w: search word
when -x: search line
when -v: search invert
when -L: search follow
when -f|-U|-z|-E|--passthru|--null-data|--crlf: search unchecked
when -.|--iglob|--ignore-file|--type-add|--glob-case-insensitive: search hidden
when -u*2: search hidden
when -u|--no-ignore|--no-ignore-vcs|--no-ignore-dot|--no-ignore-parent|--no-ignore-exclude|--iglob|--glob-case-insensitive: search ignored
when --iglob|--glob-case-insensitive -g: also unknown "mixes globs that differ in case"
when --type-add -t: also unknown "defines a file type"
when -l|--files|--files-without-match !--path-separator|--json|--stats: prints names
when -n #2 !-e|-f|-H|-c|--count-matches|-l|--files|--files-without-match|-N|--heading|-0|--null-data|-p|--vimgrep|--json|--stats|--passthru|--type-list|-V|-h|-A|-B|-C|-r|-U|-z|--color|--field-match-separator|--pre: prints numbered
example rg -n API_KEY => read_only
example rg -uu API_KEY => never: secret
example rg --hidden API_KEY => read_only
example rg -g '.env' API_KEY => never: secret
example rg -uu -t go API_KEY => read_only
example rg -uu -g '!.env' API_KEY => read_only
example rg --files ~/other => full_access: list ~/other
example rg --pre ./filter main => trust: unknown
