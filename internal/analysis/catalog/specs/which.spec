[which]
does query
style inert
flags -a,--all -s
operands <value>...
when #1 !-a: prints program
example which -a go node => read_only
example which "$TOOL" => read_only
