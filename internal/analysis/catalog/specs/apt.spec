[apt]
does query
globals -y,--yes,--assume-yes -q,--quiet -s,--simulate,--dry-run -f,--fix-broken
globals --no-install-recommends -t,--target-release= -o,--option= -c,--config-file=<read> -v
when -o|-c: also unknown "sets options that may name a program"

[apt list|show|showsrc|search|policy|depends|rdepends|help]
does query
flags --installed --upgradable,--upgradeable --manual-installed -a,--all-versions -n,--names-only --full
operands <value>...
example apt list --installed => read_only

[apt download|source|changelog]
does fetch, <write-tree> .
operands <value>...

[apt install|reinstall|update|upgrade|full-upgrade|dist-upgrade|build-dep]
does machine "changes system packages", network
style open
operands <value>...
example apt-get install -y --no-install-recommends jq => full_access: machine
example apt-get -qq update => full_access: machine

[apt *]
does machine "changes system packages"
style open
operands <value>...
example apt purge jq => full_access: machine
