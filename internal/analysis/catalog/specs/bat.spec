[bat]
does query
flags -p,--plain -n,--number -A,--show-all -P,--no-pager --paging= -l,--language= -r,--line-range= -H,--highlight-line=
flags --style= --color= --theme= --decorations= --wrap= --tabs= --terminal-width= --file-name= -f,--force-colorization
flags -s,--squeeze-blank -S,--chop-long-lines -u -L,--list-languages --list-themes --pager=<script>
operands <read>...
when $1=cache: does run
example bat -pp -r 1:20 src/main.go => read_only: read src/main.go
example bat .env => never: secret
example bat --pager 'rm -rf src' README.md => never: destroy
