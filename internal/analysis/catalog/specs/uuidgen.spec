[uuidgen]
does query
style inert
prints number
example touch "/tmp/$(uuidgen).json" => auto_edit
