[stdbuf]
does query
style abbreviate
flags -i,--input= -o,--output= -e,--error=
operands <command>
example stdbuf -oL cat README.md => read_only: read README.md
example stdbuf -o 0 cat .env => never: secret
