[strip]
does query
flags -s,--strip-all -g,-S,--strip-debug --strip-unneeded --only-keep-debug -x,--discard-all -X,--discard-locals
flags -p,--preserve-dates -D -u -r -v,--verbose -w,--wildcard --remove-section= --keep-symbol= --strip-symbol= -o=<write>
operands <edit>...
when -o: operands <read>...
when $*=@*: also unknown "takes arguments from a file"
example strip --strip-unneeded build/app => auto_edit: write build/app
example strip -o ~/other/app build/app => full_access: write ~/other/app
