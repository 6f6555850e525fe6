[svelte-check]
does code
style open
flags --workspace=<source> --tsconfig=<read>
operands <arg>...
example svelte-check --tsconfig ./tsconfig.json --threshold error => auto_run: code
example svelte-check --workspace ~/other => full_access
