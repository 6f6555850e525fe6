[numfmt]
does query
style inert
example numfmt --to=iec "$SIZE" => read_only
