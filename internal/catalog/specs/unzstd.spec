same-as zstd
