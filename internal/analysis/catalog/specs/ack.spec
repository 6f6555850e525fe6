[ack]
does query
flags -i,--ignore-case --smart-case -Q,--literal -v,--invert-match -w,--word-regexp -c,--count -l,--files-with-matches
flags -L,--files-without-matches -o -h,--no-filename -H,--with-filename --column --group --nogroup --heading
flags --noheading --color --nocolor -r,-R,--recurse -n,--no-recurse -s -1 -f -k,--known-types --follow -m,--max-count=
flags -t,--type= --ignore-dir= -A,--after-context= -B,--before-context= -C,--context= --pager=<script>
flags --cc --cpp --csharp --css --go --html --java --js --json --perl --php --python --ruby --rust --shell --ts --yaml
operands <pattern> <search>...=.
when -f: operands <list>...=.
search perl ignore-case recursive
when -Q: search fixed
when -v: search invert
when --follow: search follow
when -A|-B|-C!=0|1|2|3|4|5|6|7|8|9|10|12|15|20|25|30|40|50|100: also unknown "may take its pattern for a count"
example ack 'func main' => read_only
example ack API_KEY => never: secret
