[basename]
does query
style inert abbreviate
flags -a,--multiple -s,--suffix= -z,--zero
operands <value>...
when !-a|-s|-z: prints basename
example basename "$FILE" .go => read_only
example cat "docs/$(basename other/guide.md)" => read_only: read docs/guide.md
