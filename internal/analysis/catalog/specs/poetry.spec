reach runner run
reach far run

[poetry]
does query
flags -V
globals -q,--quiet -v,--verbose -n,--no-interaction --ansi --no-ansi --no-plugins --no-cache -C,--directory=<dir>
globals -P,--project=<source>
example poetry run pytest -x => auto_run: code
example poetry show --tree => read_only
example poetry install => trust: network
example poetry publish --build => trust: network
example poetry config pypi-token.pypi abc => never: secret

[poetry run]
does code
operands <command>

[poetry install|sync|add|remove|update|lock|search|self|source|python]
use uv @remote

[poetry publish]
use uv publish

[poetry show|about|list|help]
does query
flags -t,--tree --why -a,--all -T,--top-level --with= --without= --only= -l,--latest -o,--outdated
operands <value>...
when -l|-o: does fetch "asks the index"

[poetry env info|list|activate]
does query
flags -p,--path -e,--executable --full-path

[poetry check|build|export]
does code
flags --lock --strict -f,--format= -o,--output=<write> --without-hashes --with= --without= --only= -E,--extras= --all-extras
flags --with-credentials
when --with-credentials: also secret "prints index passwords"

[poetry version]
does query
flags -s,--short --dry-run
operands <value>
when #1: does code

[poetry config]
does query
flags --list --local --unset
operands <value>...
when #2+: does run "changes poetry's settings"
when --unset: does run "changes poetry's settings"
when $1=*token*|http-basic*: also secret "prints or stores a credential"
