[atq]
does query
style inert
example atq => read_only
