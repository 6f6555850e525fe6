[whoami]
does query
style inert
prints number
example touch "/tmp/$(whoami).log" => auto_edit
