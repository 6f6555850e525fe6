[dprint]
does query
globals -c,--config=<read> -L,--log-level= --verbose
when -c=*://*: also network "downloads settings and plugins"
example dprint fmt README.md => auto_run: write README.md
example dprint config update => trust: network

[dprint check|output-file-paths|output-resolved-config]
does code
flags --diff --staged --allow-no-files --list-different --incremental[=] --excludes= --stdin=
operands <read>...

[dprint fmt]
use dprint check
operands <edit>...
when #0: also <rewrite> .

[dprint upgrade|init|config|add]
does network
style inert
