[tail]
does query
style abbreviate number
flags -n,--lines= -c,--bytes= -b=<stray> -f -F --follow[=] --retry --pid= -s,--sleep-interval=
flags --max-unchanged-stats= -r -q,--quiet,--silent -v,--verbose -z,--zero-terminated
operands <read>...
when #0 !-c|-b|-v|-z: prints lines
example tail -n +2 README.md => read_only: read README.md
example tail -f build/out.log => read_only
example tail -1 .env => never: secret
example tail -b .env => never: secret
