[mdfind]
does query
style single-dash
flags -name= -count -literal -interpret -0 -onlyin=<list>
operands <value>...
when !-onlyin: also <list> /
example mdfind -onlyin docs guide => read_only: list docs
example mdfind -name guide.md => full_access
