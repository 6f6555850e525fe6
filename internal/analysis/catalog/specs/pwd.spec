[pwd]
does query
style inert
prints cwd
example pwd -P => read_only
example cat "$(pwd)/README.md" => read_only: read README.md
