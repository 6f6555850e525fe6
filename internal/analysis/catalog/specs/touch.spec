[touch]
does query
also retouch
style abbreviate
flags -a -c,--no-create -d,--date= -f -h,--no-dereference -m -r,--reference=<list> -t= -A= --time=
operands <write>...
example touch -d yesterday docs/new.md => auto_edit: write docs/new.md
example touch ~/.zshrc => never: implant
