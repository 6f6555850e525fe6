[df]
does query
style inert
example df -h / => read_only
