[php-cs-fixer]
does code
style open
flags --config=<source> --cache-file=<write> --rules= --format=
operands <arg>...
flags --dry-run
when $1=fix !--dry-run: operands <value> <rewrite>...=.
when $1=self-update|selfupdate: does network
example php-cs-fixer fix --dry-run --diff => auto_run: code
example php-cs-fixer fix ~/other => full_access
