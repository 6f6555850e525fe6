[truncate]
does query
style abbreviate
flags -c,--no-create -o,--io-blocks -r,--reference=<list> -s,--size=
operands <write>...
means truncates truncate
example truncate -s 0 build/out.log => auto_edit: write build/out.log
example truncate -s0 .env => never: secret
example truncate -s 0 src/* => never: destroy
