[brew]
does query
flags --prefix --cellar --repository,--repo --cache --caskroom -v
globals --formula,--formulae --cask,--casks -q,--quiet --verbose

[brew list,ls|leaves|deps|uses|info,abv|desc|config|doctor|commands|help|shellenv|tap-info|missing]
does query
flags -1 -l -v --versions --installed --tree --json[=] --pinned --full-name -r --installed-on-request
operands <value>...
when $*=*.rb|*/*: also run "loads a formula from a file or tap"
example brew list --versions jq => read_only
example brew info ./jq.rb => trust: run

[brew search|outdated|fetch|livecheck|home]
does fetch
style open
operands <value>...
example brew search jq => trust: fetch

[brew audit|style|test|cat|log]
does run
style open
operands <arg>...

[brew services]
does query
flags --json

[brew services list,ls|info]
does query
flags --json --all
operands <value>...
example brew services list => read_only

[brew services *]
does machine
style open
operands <value>...
example brew services restart postgresql => full_access: machine

[brew install|reinstall|upgrade|update|bundle]
does machine "changes system packages", network
style open
operands <value>...
example brew install jq => full_access: machine

[brew tap]
does machine "adds a source of packages", network
style open
operands <value>...
when #0: does query

[brew uninstall,remove,rm]
does machine "changes system packages"
style open
flags --zap
operands <value>...
when --zap: also destroy "deletes the application's data"
example brew uninstall --zap --cask firefox => never: destroy

[brew *]
does machine "changes system packages"
style open
operands <value>...
# After --prefix and the like, the word is a formula.
when --prefix|--cellar|--repository|--cache|--caskroom: does query
example brew --prefix openssl => read_only
example brew cleanup => full_access: machine
