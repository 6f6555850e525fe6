[tr]
does query
style inert
example tr -d '/' < README.md => read_only: read README.md
example tr "$FROM" "$TO" => read_only
