[split]
does query
style abbreviate number
flags -a,--suffix-length= -b,--bytes= -C,--line-bytes= -d -x --numeric-suffixes[=] --hex-suffixes[=] -e,--elide-empty-files
flags -l,--lines= -n,--number= -t,--separator= -p= -u,--unbuffered --verbose --additional-suffix= --filter=<script>
operands <read> <prefix>=x
when --additional-suffix!=.txt|.csv|.tsv|.jsonl|.log|.md|.sql: also unknown "chooses the ending of its files' names"
example split -l 100 README.md build/part- => auto_edit: read README.md, write build/part-0
example split README.md => auto_edit
example split --filter='rm -rf src' README.md => never: destroy
example split -l1 -a1 README.md .en => never: secret
