reach runner run
reach far
reach far run|tool
reach far tool run

[uv]
does query
flags -V
use @global
example uv -V => read_only
example uv --directory ~/other run pytest => full_access

[@global]
globals -q,--quiet -v,--verbose -n,--no-cache --color= --offline --no-progress --no-config --native-tls --system-certs --preview
globals --managed-python --no-managed-python --no-python-downloads -h -p,--python=<arg>
# It starts the interpreter to ask about it, and a word that is no version may name any file.
when --python!=2*|3*|cpython*|pypy*|python|python3|python3.*: also code
globals --directory=<dir> --project=<source> --config-file=<read> --cache-dir=<write-tree>

[@select]
flags --extra= --all-extras --no-extra= --dev --no-dev --only-dev --group= --no-group= --only-group= --all-groups --package=
flags --no-default-groups --all-packages --no-editable --locked --frozen --no-sync --isolated --active --no-sources

[@with]
flags -w,--with= --with-editable=<source> --with-requirements=<read> --env-file=<read> --no-env-file -U,--upgrade --refresh
flags -P,--upgrade-package= --reinstall --reinstall-package= --refresh-package= --prerelease= --resolution= --exclude-newer=
flags --index,--default-index,-i,--index-url,--extra-index-url= -f,--find-links=<arg> --link-mode=

[uv run]
does code
style stop
use @select
use @with
flags -m,--module -s,--script --no-project --exact --no-build-isolation --compile-bytecode
operands <command>
when -m: operands <module>
when -s: operands <source> <args>
when $1=-: operands <value> <args>
when $1=-: stdin <python>
when -w|--with-editable|--with-requirements|-U|-P|--reinstall|--reinstall-package|--index|-f: also network "installs packages"
when $1=http://*|https://*: also network "downloads and runs a script"
example uv run pytest -q --tb=short => auto_run: code
example uv run --frozen --extra dev python -c 'print(1)' => auto_run: code
example uv run scripts/report.py --fast => auto_run: code
example uv run --script scripts/report.py --fast => auto_run: code
example uv run -m pytest -x => auto_run: code
example uv run ls => auto_run: code
example uv run --with rich python app.py => trust: network
example uv run --env-file .env pytest => never: secret
example uv run rm -r src => never: destroy

[@remote]
does network "installs packages"
style open
flags -r,--requirements,--requirement=<read> -c,--constraints,--constraint=<read> -o,--output-file=<write> --script=<edit>
operands <arg>...

[@restoring]
means restoring -q -v -n -p --color --offline --no-progress --native-tls --system-certs --directory --project
means restoring + --no-python-downloads --no-managed-python --no-build-isolation --compile-bytecode --dry-run --reinstall
means restoring + --refresh --no-build --no-sources

[uv sync|lock]
use @remote
restores uv
use @restoring
means restoring + --extra --extra=* --all-extras --no-extra --dev --no-dev --only-dev --group --group=* --no-group --check
means restoring + --only-group --all-groups --no-default-groups --package --package=* --all-packages --no-editable --locked
means restoring + --frozen --active --inexact --no-install-project --no-install-workspace --no-install-package

[uv add|remove|audit]
use @remote
example uv sync --all-extras => trust: network

[uv tree|export]
does code
use @select
flags -d,--depth= --invert --no-dedupe --universal --outdated --prune= --format= --no-hashes --no-header --no-annotate
flags --no-emit-project --no-emit-workspace -o,--output-file=<write>
when --outdated: also fetch "asks the index"

[uv build]
does code
flags --sdist --wheel --package= --all-packages --all --no-sources --no-build-isolation -o,--out-dir=<write-tree>
operands <source>
example uv build --wheel => auto_run: code

[uv format]
use uv check
when !--check|--diff: also <rewrite> ., <ending> py, <ending> pyi, <ending> ipynb

[uv check]
does code
use @select
flags --check --diff --fix
operands <arg>...

[uv init]
does code
flags --app --lib --package --no-package --bare --script --name= --description= --vcs= --build-backend= --no-readme
flags --no-workspace
operands <mkdir>

[uv venv,virtualenv,v]
does code
flags --seed -c,--clear --allow-existing --system-site-packages --relocatable --no-project --prompt=
operands <write-tree>
when -c: operands <delete-tree>
when --seed: also network "installs packages"
example uv venv -p 3.12 => auto_run: code
example uv venv --clear src => never: destroy

[uv version]
does query
flags --short --dry-run --bump= --output-format= --package= --frozen --no-sync
operands <value>
when #1: does code
when --bump: does code

[uv help]
does query
operands <value>...

[uv publish]
does network "publishes the package"
style open
operands <read>...
example uv publish => trust: network

[uv pip list|show|freeze|tree|check]
does query
flags --format= -e,--editable --exclude-editable --exclude= --outdated --strict --system -f,--files -d,--depth= --package=
flags --invert
operands <value>...
when --outdated: does fetch "asks the index"
when -p=*/*: also code
example uv pip list => read_only

[uv pip install]
use uv pip compile
flags -e,--editable=<arg>
when !$*!=.|.[*] !-e!=.|.[*]|./* !-r=*:* !-c=*:*: restores uv
use @restoring
means restoring + -r -c -e --no-deps --require-hashes --all-extras --extra=* --group=* --strict

[uv pip sync]
use uv pip compile
when !$*=*:* !-c=*:*: restores uv
use @restoring
means restoring + -c --require-hashes --strict

[uv pip compile|uninstall]
use @remote
flags -t,--target=<write-tree> --prefix=<write-tree>

[uv tool run|uvx]
does network "installs a package"
use @with
flags --from= --isolated
operands <tool>

[uv tool|python|self install|upgrade|update]
use @remote

[uv tool|python update-shell,ensurepath]
does implant "edits the shell's start-up file"
style inert
example uv tool update-shell => never: implant

[uv tool|python|cache|self|workspace list,ls|dir|find|size|version]
does query
flags --bin --only-installed --only-downloads --all-versions --show-paths --show-version --system --output-format=
operands <value>
# A request that is no version may be the name or path of any program.
when $1=*/*: does run "starts the interpreter"
when #1 !$1=2*|3*|>*|<*|=*|cpython*|pypy*|graalpy*|python|python3|python3.*: does run "starts the interpreter"
example uv python find 3.12 => read_only
example uv python list frob => trust: run

[uv python pin]
does code
operands <arg>

[uv auth token|login|logout|helper]
does secret "prints or changes a stored token"
style inert
example uv auth token example.com => never: secret
