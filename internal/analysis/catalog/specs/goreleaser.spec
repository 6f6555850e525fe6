[goreleaser]
does network "publishes a release"
globals --verbose --debug -f,--config=<read>
flags -v --clean --rm-dist --snapshot
when -v|--snapshot: does code
example goreleaser release --clean => trust: network
example goreleaser release --snapshot --clean => auto_run: code
example goreleaser check => auto_run: code

[goreleaser release,r]
does network "publishes a release"
flags --clean --rm-dist --snapshot --auto-snapshot --draft --fail-fast --skip= -p,--parallelism= --timeout=
flags --release-notes=<read> --release-header=<read> --release-footer=<read>
when --snapshot: does code

[goreleaser build,b|check,c|healthcheck|init,i]
does code
flags --clean --rm-dist --snapshot --single-target --id= --skip= -p,--parallelism= --timeout= -q,--quiet -o,--output=<write>
operands <read>...

[goreleaser publish|announce|continue]
does network "publishes a release"
