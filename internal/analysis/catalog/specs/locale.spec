[locale]
does query
style inert
example locale -a => read_only
