[cloc]
does query
flags --by-file --by-file-by-lang --quiet --json --csv --md --yaml --xml --hide-rate --exclude-dir=
flags --exclude-ext= --exclude-lang= --include-ext= --include-lang= --match-f= --not-match-f=
flags --match-d= --not-match-d= --fullpath --timeout= --vcs= --out,--report-file=<write>
operands <list>...=.
when --vcs!=git: also unknown "runs a command to list files"
search follow
when --vcs: also <repository> .
example cloc --exclude-dir=build --vcs=git . => read_only
example cloc --out=out.txt src => auto_edit: write out.txt
