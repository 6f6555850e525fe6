[semgrep]
use @scan
example semgrep --config rules.yml src => auto_run: code
example semgrep scan --config p/default => trust: fetch
example semgrep ci => trust: network

[@scan]
does code
flags -c,-f,--config=<read> -e,--pattern= -l,--lang= --include= --exclude= --exclude-rule= --severity= --metrics= -j,--jobs=
flags --json --sarif --text --error --strict -q,--quiet -v,--verbose -a,--autofix --dryrun --test --validate --no-git-ignore
flags --disable-version-check --timeout= --baseline-commit= -o,--output=<write> --json-output=<write> --sarif-output=<write>
operands <arg>...
when -a !--dryrun: operands <rewrite>...=.
when !-c|-e: also fetch "downloads rules"
when -c=auto|p/*|r/*|s/*|*:*|policy|supply-chain: also fetch "downloads rules"
when -o=*://*: also network "uploads the findings"
when --no-git-ignore: also <read-tree> .

[semgrep scan]
use @scan

[semgrep ci|publish|install-semgrep-pro]
does network
style open
operands <arg>...

[semgrep login|logout]
does network, secret "changes the stored token"
style inert

[semgrep lsp|mcp|show|interactive]
does run
style open
operands <arg>...
