[diff]
does query
style abbreviate number
flags -q,--brief -s,--report-identical-files -c -C= --context[=] -u -U= --unified[=] -e,--ed -n,--rcs --normal
flags -y,--side-by-side -W,--width= --left-column --suppress-common-lines -p,--show-c-function
flags -F,--show-function-line= -L,--label= -t,--expand-tabs -T,--initial-tab --tabsize= --suppress-blank-empty
flags -r,--recursive --no-dereference -N,--new-file -P,--unidirectional-new-file -x,--exclude=
flags -X,--exclude-from=<read> --from-file=<read-tree> --to-file=<read-tree> -i,--ignore-case
flags -E,--ignore-tab-expansion -Z,--ignore-trailing-space -b,--ignore-space-change -w,--ignore-all-space
flags -B,--ignore-blank-lines -I,--ignore-matching-lines= -a,--text --strip-trailing-cr -D,--ifdef= -d,--minimal
flags --speed-large-files --color[=] --line-format= --old-line-format= --new-line-format= --unchanged-line-format=
flags --old-group-format= --new-group-format= --changed-group-format= --unchanged-group-format= -0 -1 -2 -3 -5
# Even without -r, the files of a directory are compared.
operands <read-tree>...
when !--no-dereference: search follow
example diff -u README.md docs/guide.md => read_only: read README.md, read docs/guide.md
example diff <(sort README.md) <(sort docs/guide.md) => read_only
example diff -r src docs => read_only
example diff .env.example .env => never: secret
example diff -rN . /tmp/empty => never: secret
