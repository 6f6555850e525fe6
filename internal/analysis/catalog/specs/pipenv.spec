reach runner run

[pipenv]
does query
flags --venv --where --py
example pipenv run pytest => auto_run: code
example pipenv install --dev => trust: network
example pipenv --venv => read_only

[pipenv run]
does code
operands <command>

[pipenv install|sync|uninstall|update|upgrade|lock|check|scan|audit]
use uv @remote

[pipenv graph|requirements|verify|scripts]
does code
flags --json --json-tree --reverse --bare --dev --dev-only --hash
