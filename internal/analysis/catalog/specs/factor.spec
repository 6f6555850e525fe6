[factor]
does query
style inert
example factor 91 => read_only
