[base64]
does query
style abbreviate
flags -d,-D,--decode -w,--wrap= -b,--break= --ignore-garbage --input=<read>
flags -o,--output=<write> --base64 --base64url --base32 --base32hex --base16 --z85
# On macOS -i names the input, which is then judged as an operand.
flags -i
operands <read>...
example base64 -w0 README.md => read_only: read README.md
example base64 -i .env => never: secret
example base64 -D -i README.md -o out.bin => auto_edit: write out.bin
