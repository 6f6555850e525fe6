[free]
does query
style inert
example free -h => read_only
