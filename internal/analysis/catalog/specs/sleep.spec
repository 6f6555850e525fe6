[sleep]
does query
style inert
example sleep 0.5 => read_only
example sleep "$DELAY" => read_only
