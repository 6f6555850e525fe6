[nproc]
does query
style inert
prints number
example echo $(( $(nproc) * 2 )) => read_only
