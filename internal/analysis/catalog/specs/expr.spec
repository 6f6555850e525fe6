[expr]
does query
style inert raw
example expr "$N" + 1 => read_only
