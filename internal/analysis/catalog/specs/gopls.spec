[gopls]
does run
style single-dash
globals -v
example gopls check src/main.go => auto_run: code
example gopls version => read_only
example gopls serve => trust: run

[gopls version|help]
does query
operands <value>...

[gopls check|definition|references|implementation|symbols|workspace_symbol|call_hierarchy|signature|highlight|links|stats]
does code
flags -d,-declaration -json -markdown -severity= -matcher=
operands <arg>...

[gopls format|imports|rename|codeaction]
does code
flags -w,-write -d,-diff -l,-list -preserve -exec -kind= -title=
operands <arg>...
