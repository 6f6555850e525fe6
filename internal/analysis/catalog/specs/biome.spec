[biome]
does query
example biome check --write . => auto_run: code
example biome format --write ~/other => full_access
example biome start => trust: run

[biome check|lint|format|ci|search|migrate|init]
does code
style open
flags --config-path=<read> --stdin-file-path= --log-file=<write>
operands <arg>...
flags --write --fix --apply --apply-unsafe
when --write|--fix|--apply|--apply-unsafe: operands <rewrite>...=.

[biome version|explain]
does query
operands <value>
