[gofumpt]
use gofmt
flags -extra -version -lang= -modpath=
example gofumpt -l -extra . => read_only
example gofumpt -w src => auto_run: code
