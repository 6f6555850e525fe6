[venv]
does code
flags --system-site-packages --symlinks --copies --clear --upgrade --without-pip --upgrade-deps --prompt=
style abbreviate
operands <write-tree>...
when --clear: operands <delete-tree>...
when --upgrade-deps: also network "installs packages"
example python -m venv .venv => auto_run: code
example python -m venv ~/other/env => full_access
example python -m venv --clear src => never: destroy
