[pyenv]
does query
example pyenv versions => read_only
example pyenv local 3.12 => auto_edit: write .python-version
example pyenv install 3.13 => trust: network
example pyenv exec pytest => auto_run: code

[pyenv version|versions|version-name|version-file|version-origin|which|whence|prefix|root|shims|commands|virtualenvs|help]
does query
flags --bare --short --path --skip-aliases --skip-envs
operands <value>...

[pyenv global|shell]
does query
operands <value>...
when #1+: does run "selects another Python"

[pyenv local]
does query
operands <value>...
when #1+: also <write> .python-version

[pyenv install|update]
does network
style open
flags -l,--list
operands <arg>...

[pyenv exec]
does code
operands <command>
