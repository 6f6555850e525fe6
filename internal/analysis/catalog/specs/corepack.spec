[corepack]
does query
flags -v
operands <command>
example corepack enable => trust: run
example corepack prepare pnpm@latest --activate => trust: network
example corepack pnpm test => auto_run: code

[corepack prepare|install|use|up|pack|hydrate]
use npm @remote

[corepack enable|disable|cache]
does run
flags --install-directory=<write-tree>
operands <value>...

[corepack pnpm@*|yarn@*|npm@*]
use npm @remote
