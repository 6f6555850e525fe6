[sqlc]
does query
globals -f,--file=<read> --no-remote
example sqlc generate => auto_run: code
example sqlc push => trust: network

[sqlc generate|compile|diff|vet|init]
does code

[sqlc version]
does query

[sqlc push|verify|createdb]
does network
flags --tag= --against=
