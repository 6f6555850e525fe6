[who]
does query
style inert
example who -b => read_only
