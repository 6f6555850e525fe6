[readelf]
does query
flags -a,--all -h,--file-header -l,--program-headers,--segments -S,--section-headers,--sections -g,--section-groups
flags -t,--section-details -e,--headers -s,--syms,--symbols --dyn-syms -C --demangle[=] -n,--notes -r,--relocs -u,--unwind
flags -d,--dynamic -V,--version-info -A,--arch-specific -c,--archive-index -D,--use-dynamic -x,--hex-dump= -p,--string-dump=
flags -R,--relocated-dump= -z,--decompress -w[=] --debug-dump[=] --dwarf-depth= -I,--histogram -W,--wide -T -v
operands <read>...
when $*=@*: also unknown "takes arguments from a file"
example readelf -dW build/app => read_only: read build/app
example readelf -p .comment ~/other/app => full_access: read ~/other/app
