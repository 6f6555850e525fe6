[nm]
does query
flags -a,--debug-syms -A,-o,--print-file-name -B -C --demangle[=] --no-demangle -D,--dynamic -f,--format= -g,--extern-only
flags -j,--just-symbols -l,--line-numbers -m -n,-v,--numeric-sort -p,--no-sort -P,--portability -r,--reverse-sort
flags -S,--print-size -s,--print-armap --size-sort --special-syms --synthetic -t,--radix= --target= -u,--undefined-only
flags -U,--defined-only -W,--no-weak --with-symbol-versions --quiet -x -V --plugin=<program>
operands <read>...=a.out
when $*=@*: also unknown "takes arguments from a file"
example nm -gC --defined-only build/app => read_only: read build/app
example nm --plugin build/x.so build/app => trust
