[file]
does query
flags -b,--brief -i,-I,--mime --mime-type --mime-encoding --extension -k,--keep-going -L,--dereference -h,--no-dereference
flags -n,--no-buffer -N,--no-pad -0,--print0 -r,--raw -s,--special-files -z,--uncompress -E -e,--exclude= -F,--separator= -v
flags -f,--files-from=<read> -m,--magic-file=<read>
operands <list>...
when -f: also unknown "takes its files from a list"
example file -b --mime-type README.md => read_only: list README.md
example file ~/other/file.txt => full_access
example file -f .env => never: secret
