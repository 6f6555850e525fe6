[sw_vers]
does query
style inert
example sw_vers -productVersion => read_only
