[uname]
does query
style inert abbreviate
flags -s,--kernel-name -m,--machine -r,--kernel-release -a,--all -v,--kernel-version
flags -o,--operating-system -n,--nodename -p,--processor -i,--hardware-platform
when !-a|-v|-o|-n|-p|-i !-s|-m|-r*2: prints number
example uname -a => read_only
example ls "build/$(uname -s)-$(uname -m)" => read_only
