[sync]
does query
style inert
example sync => read_only
