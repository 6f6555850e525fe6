[awk]
does query
style stop
flags -F,--field-separator= -v,--assign= -f,--file=<source> -e,--source=<awk> -i,--include= -b,--characters-as-bytes
flags -c,--traditional -P,--posix -r,--re-interval -M,--bignum -n,--non-decimal-data -S,--sandbox -k,--csv -V
operands <awk> <read>...
when -f|-e: operands <read>...
when -i=inplace: operands <awk> <edit>...
when -i=inplace -f|-e: operands <edit>...
when -i!=inplace: also unknown "loads a library"
when -i -v=*suffix*: also unknown "names its backups"
when #1 !-v|-f|-e|-i|-k !-F*2 -F=:: prints first-field
example awk -F: '{ print $1 }' README.md => read_only: read README.md
example awk -v n=3 'NR > n' README.md => read_only
example awk 1 .env => never: secret
example awk 'BEGIN { system("date") }' => trust
example awk -f scripts/report.awk README.md => auto_run: code
example gawk -i inplace '{ print $2 }' README.md => auto_edit: write README.md
