[direnv]
does query
example direnv status => read_only
example direnv allow => never: implant
example direnv exec . go test ./... => auto_run: code
example direnv export bash => never: secret

[direnv status|version|help|stdlib|hook]
does query
flags --json
operands <value>

[direnv allow,permit,grant|edit]
does implant "lets .envrc run on entry to the directory"
style inert

[direnv exec]
does code
means picks-folder exec
operands <source> <command>

[direnv export|dump|dotenv|show_dump]
does secret "prints the environment"
style inert
