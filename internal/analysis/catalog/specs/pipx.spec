reach runner run
reach far
reach far run

[pipx]
does query
example pipx list => read_only
example pipx run black . => trust: network
example pipx ensurepath => never: implant

[pipx list|environment]
does query
flags --short --json --include-injected --value=

[pipx run]
does network "installs a package"
flags --spec= --python=<arg> --no-cache -q,--quiet -v,--verbose
operands <tool>

[pipx install|install-all|inject|upgrade|upgrade-all|reinstall|reinstall-all|runpip]
use pip install

[pipx ensurepath]
does implant "edits the shell's start-up file"
style inert
