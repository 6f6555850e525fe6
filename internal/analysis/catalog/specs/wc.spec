[wc]
does query
style abbreviate
flags -c,--bytes -m,--chars -l,--lines -L,--max-line-length -w,--words --total=
operands <read>...
when #0 !--total: prints number
example wc -l README.md => read_only: read README.md
example echo $(( $(wc -l < README.md) + 1 )) => read_only
example wc --files0-from=README.md => trust
