[apk]
does query
globals -q,--quiet -v,--verbose --no-cache -U,--update-cache --print-arch
when -U|--no-cache: also fetch

[apk info|list|search|policy|version|stats]
does query
flags -a -e -L -I,--installed -R -W
operands <value>...
example apk info -e jq => read_only

[apk *]
does machine "changes system packages"
style open
operands <value>...
example apk add --no-cache jq => full_access: machine
