reach runner run

[pdm]
does query
globals -v,--verbose -q,--quiet -p,--project=<dir>
example pdm run pytest => auto_run: code
example pdm run lint => auto_run: code
example pdm add requests => trust: network

[pdm run]
does code
flags -l,--list -s,--site-packages --venv=
operands <python-command>

[pdm install|sync|add|remove|update|lock|outdated|search|show|self|python]
use uv @remote

[pdm publish]
use uv publish

[pdm list|info]
does query
flags --tree,--graph --json --freeze --python --where --packages
operands <value>...

[pdm build|export]
does code
flags --no-sdist --no-wheel --no-clean -d,--dest=<delete-tree> -o,--output=<write> -f,--format= --without-hashes,--no-hashes
flags --prod

[pdm config]
does run
style open
operands <value>...
when $1=*password*|*token*: also secret "prints or stores a credential"
