[netstat]
does query
style inert
example netstat -anp tcp => read_only
