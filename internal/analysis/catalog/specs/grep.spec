[grep]
does query
style abbreviate number
flags -E,--extended-regexp -F,--fixed-strings -G,--basic-regexp -P,--perl-regexp -i,-y,--ignore-case --no-ignore-case
flags -v,--invert-match -w,--word-regexp -x,--line-regexp -c,--count -L,--files-without-match -l,--files-with-matches
flags -o,--only-matching -q,--quiet,--silent -s,--no-messages -b,--byte-offset -H,--with-filename -h,--no-filename
flags -n,--line-number -T,--initial-tab -Z,--null -z,--null-data -a,--text -I -U,--binary --line-buffered -V
flags -r,--recursive -R,-S,--dereference-recursive --color,--colour[=] --no-group-separator --group-separator= --label=
flags -m,--max-count= -A,--after-context= -B,--before-context= -C,--context= --binary-files= -D,--devices= -d,--directories=
flags -e,--regexp=<pattern> -f,--file=<read> --exclude-from=<read>
flags --include=<include> --exclude=<exclude> --exclude-dir=<exclude-dir>
operands <pattern> <search>...
means lists-misses --files-without-match
when -e|-f: operands <search>...
when -r|-R|-d: operands <pattern> <search>...=.
when -r|-R|-d -e|-f: operands <search>...=.
when -r|-R|-d: search recursive
search alone
when -A|-B|-C: search context
when -R: search follow
when -E: search extended
when -F: search fixed
when -P: search perl
when -i: search ignore-case
when -w: search word
when -x: search line
when -v: search invert
when -f|-z|-G: search unchecked
when #1 !-e|-f|-r|-R|-d|-o|-c|-n|-b|-H|-l|-L|-A|-B|-C|-Z|-a|--binary-files: prints lines
when -l|-L: prints names
when -c #1 !-e|-f|-r|-R|-d|-H: prints number
when -c #2 !-e|-f|-r|-R|-d|-H: prints number
when -n !-r|-R|-d|-H|-c|-l|-L|-A|-B|-C|-T|-Z|-z|-V|--color|--label: prints numbered
example grep -n main src/main.go => read_only: read src/main.go
example grep -rn 'func main' . => read_only
example grep -rn API_KEY => never: secret
example grep -rn API_KEY --include='*.go' . => read_only
example grep -r --exclude=.env API_KEY . => read_only
example grep -ri api_key . => never: secret
example grep -r 'nothing\|API_.*=' . => never: secret
example grep -rw KEY . => read_only
example grep -rv zzz . => never: secret
example grep -e x .env => never: secret
example grep -f .env README.md => never: secret
