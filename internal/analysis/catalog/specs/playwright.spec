[playwright]
does query
example playwright test e2e/login.spec.ts --grep '/login' --project=chromium => auto_run: code
example playwright install chromium => trust: network
example playwright install --with-deps => full_access: machine
example playwright screenshot https://example.com shot.png => trust: fetch example.com, write shot.png

[playwright show-report|show-trace]
does run "opens a browser"
style open
operands <arg>...

[playwright test|merge-reports|clear-cache]
does code
style open
flags -g,--grep= --grep-invert= --project= -c,--config=<source> --output=<delete-tree>
operands <arg>...
when $*=http:*|https:*: also fetch

[playwright install]
does network "downloads browsers"
flags --with-deps --force --only-shell --no-shell --dry-run --list
operands <value>...
when --dry-run|--list: does code
when --with-deps !--dry-run: also machine "installs system packages"
when $*=chrome*|msedge* !--dry-run: also machine "installs a browser for the whole system"

[playwright install-deps]
does machine "installs system packages"
style inert

[playwright screenshot|pdf]
does code
flags --full-page -b,--browser= --device= --viewport-size= --color-scheme= --wait-for-timeout= --wait-for-selector= --timeout=
operands <get> <write>
