[groups]
does query
style inert
example groups => read_only
