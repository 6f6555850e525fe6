[actionlint]
does code
style single-dash
flags -color -no-color -oneline -verbose -debug -version -init-config -format= -ignore= -stdin-filename= -config-file=<read>
flags -shellcheck= -pyflakes=
operands <read>...
when -shellcheck|-pyflakes!=|shellcheck|pyflakes: also unknown "starts another program"
example actionlint -shellcheck= .github/workflows/ci.yml => auto_run: code
example actionlint -shellcheck /tmp/tool => trust: unknown
