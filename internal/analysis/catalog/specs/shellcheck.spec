[shellcheck]
does code
flags -a,--check-sourced -x,--external-sources --norc --list-optional -V -C,--color[=] -e,--exclude= -i,--include= -f,--format=
flags -o,--enable= -s,--shell= -S,--severity= -W,--wiki-link-count= -P,--source-path=<arg> --rcfile=<read>
operands <read>...
example shellcheck -x -S warning scripts/publish.sh => auto_run: read scripts/publish.sh
example shellcheck .env => never: secret
