[uptime]
does query
style inert
example uptime -p => read_only
