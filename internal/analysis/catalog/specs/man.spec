[man]
does query
flags -k,--apropos -f,--whatis -w,--where,--path -a,--all -s,-S,--sections= -l,--local-file -P,--pager=<script>
operands <value>...
when $*=*/*|*.*: operands <read>...
when -l: operands <read>...
example man 1 tar => read_only
example man -P cat ls => read_only
example man ./.env => never: secret
example man -P 'rm -rf src' ls => never: destroy
