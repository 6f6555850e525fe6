[ag]
does query
flags -i,--ignore-case -s,--case-sensitive -S,--smart-case -Q,-F,--literal,--fixed-strings -v,--invert-match
flags -w,--word-regexp -c,--count -l,--files-with-matches -L,--files-without-matches -o,--only-matching --column
flags --numbers --nonumbers --filename --nofilename -H,--heading --noheading --group --nogroup --color --nocolor --break
flags --nobreak --vimgrep --silent --stats -0,--null -r,--recurse -n,--norecurse -f,--follow --hidden -u,--unrestricted
flags -U,--skip-vcs-ignores -a,--all-types -t,--all-text -A= -B= -C= --after[=] --before[=] --context[=] -m,--max-count=
flags --depth= -W,--width= -G,--file-search-regex= --ignore= --ignore-dir= -g= --pager=<script>
flags --cc --cpp --csharp --css --go --html --java --js --json --markdown
flags --php --python --ruby --rust --shell --swift --ts --yaml
operands <pattern> <search>...=.
# Beside some flags, -g searches the files too.
when -g: operands <search>...=.
search perl ignore-case recursive skip-hidden skip-ignored
when -Q: search fixed
when -v: search invert
when -f: search follow
when --hidden|-u: search hidden
when -u|-U|-a|-t: search ignored
when $1=*\n*|*\s*|*[^*: search unchecked
# A value that is not a number is handed back as the pattern.
when -A|-B|-C!=0|1|2|3|4|5|6|7|8|9|10|12|15|20|25|30|40|50|100: also unknown "may take its pattern for a count"
example ag -C 3 main src => read_only
example ag API_KEY => read_only
example ag -u API_KEY => never: secret
