[getconf]
does query
style inert
operands <value>...
when $1=_NPROCESSORS_*|NPROCESSORS_*|PAGESIZE|PAGE_SIZE|LONG_BIT|ARG_MAX|CLK_TCK: prints number
example echo $(( $(getconf _NPROCESSORS_ONLN) + 1 )) => read_only
