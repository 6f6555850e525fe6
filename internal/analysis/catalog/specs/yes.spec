[yes]
does query
style inert
example yes n | head -3 => read_only
