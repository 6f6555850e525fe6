[objdump]
does query
flags -a,--archive-headers -f,--file-headers -p,--private-headers -h,--section-headers,--headers -x,--all-headers -d
flags --disassemble[=] -D,--disassemble-all -S,--source -s,--full-contents -g,--debugging -G,--stabs -W[=] --dwarf[=]
flags -t,--syms -T,--dynamic-syms -r,--reloc -R,--dynamic-reloc -i,--info -l,--line-numbers -F,--file-offsets -C
flags --demangle[=] -w,--wide -z,--disassemble-zeroes -b,--target= -m[=] --architecture= -j,--section=
flags -M,--disassembler-options= -I,--include=<list> --start-address= --stop-address= --adjust-vma= --insn-width=
flags --no-show-raw-insn --show-raw-insn --no-addresses --prefix-addresses --visualize-jumps[=] --macho --no-leading-addr
flags --disassemble-symbols= --x86-asm-syntax= -v -V
operands <read>...=a.out
when $*=@*: also unknown "takes arguments from a file"
example objdump -d -M intel --no-show-raw-insn build/app => read_only: read build/app
example objdump -s -b binary .env => never: secret
