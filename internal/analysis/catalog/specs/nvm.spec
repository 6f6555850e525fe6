[nvm]
does query
flags -v
example nvm use 22 => read_only
example nvm install --lts => trust: network
example nvm exec 22 npm publish => trust: network

[nvm ls,list|current|which|version|help|use|deactivate]
does query
flags --lts[=] --silent --no-colors --no-alias
operands <value>

[nvm ls-remote,list-remote|version-remote]
does fetch
style inert

[nvm install,i|install-latest-npm|reinstall-packages]
does network
style inert

[nvm exec]
does code
flags --silent
operands <value> <command>
# The version is optional.
when $1!=v*|0*|1*|2*|3*|lts*|node|stable|default|system: operands <command>
