[clear]
does query
style inert
example tput cols => read_only
