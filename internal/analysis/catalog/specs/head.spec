[head]
does query
style abbreviate number
flags -n,--lines= -c,--bytes= -q,--quiet,--silent -v,--verbose -z,--zero-terminated
operands <read>...
when #0 !-c|-v|-z: prints lines
example head -20 README.md => read_only: read README.md
example head -n 1 .env => never: secret
example find src -name '*.go' | head -5 | xargs wc -l => read_only
