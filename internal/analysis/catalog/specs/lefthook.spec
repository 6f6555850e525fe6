[lefthook]
does query
globals -v,--verbose --no-colors --colors= -h
example lefthook run pre-commit --all-files => auto_run: code
example lefthook dump => read_only
example lefthook install => never: implant

[lefthook run]
does code
flags -f,--force --all-files --no-auto-install --no-stage-fixed -n,--no-tty --skip-lfs --files-from-stdin --fail-on-changes
flags --file,--files=<arg> --exclude= --command,--commands= --job,--jobs= --tag,--tags=
operands <task> <arg>...

[lefthook version|dump|validate|check-install|help]
does query
flags --full --format=
operands <value>

[lefthook install|add]
does implant "installs git hooks"
style inert

[lefthook uninstall]
does git, <delete> .git/hooks/pre-commit
flags -f,--force --remove-configs

[lefthook self-update]
does network "replaces the program"
flags -y,--yes -f,--force
