[col]
does query
style inert
example man ls | col -bx => read_only
