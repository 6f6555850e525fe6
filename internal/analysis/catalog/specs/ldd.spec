# Some versions run the loader that the file names.
[ldd]
does code
flags -v,--verbose -u,--unused -d,--data-relocs -r,--function-relocs
operands <read>...
example ldd build/app => auto_run: code
example ldd ~/other/app => full_access
