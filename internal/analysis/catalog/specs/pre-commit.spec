[pre-commit]
does code
globals --color= -c,--config=<source> -h
flags -V
when -V: does query
example pre-commit run --all-files => auto_run: code
example pre-commit run ruff --files src/main.go README.md => auto_run: code
example pre-commit run -c ~/other/hooks.yaml => full_access
example pre-commit autoupdate => trust: network
example pre-commit install => never: implant

[pre-commit run]
does code
flags -a,--all-files --files -v,--verbose --show-diff-on-failure --fail-fast --hook-stage= -s,--from-ref,--source=
flags -o,--to-ref,--origin= --commit-msg-filename=<edit>
# Many hooks fix what they find.
operands <rewrite>...=.

[pre-commit validate-config|validate-manifest]
does query
operands <read>...

[pre-commit sample-config|help]
does query
operands <value>

[pre-commit migrate-config]
does code

[pre-commit install|init-templatedir]
does implant "installs git hooks"
style inert

[pre-commit uninstall]
does git, <delete> .git/hooks/pre-commit
flags -t,--hook-type=

[pre-commit autoupdate|install-hooks|try-repo]
does network "installs hooks from their repositories"
style open
operands <arg>...
