[cal]
does query
style inert
example cal 2025 => read_only
