reach far

[systemctl]
does query
globals --user --system --no-pager --no-legend --plain -a,--all -l,--full -q,--quiet --failed --now --no-block --value
globals -f,--force -t,--type= --state= -p,--property= -P= -n,--lines= -o,--output= -s,--signal= -H,--host=<host>
example systemctl --failed => read_only

[systemctl status|cat|is-*|list-*|get-default|help]
does query
operands <value>...
example systemctl --user status app --no-pager => read_only
example systemctl -H example.com is-active app => trust: network

[systemctl show]
does query
operands <value>...
when !-p|-P: does secret "prints the unit's environment"
when -p|-P=*environment*|*credential*: does secret "prints the unit's environment"
example systemctl show app -p MainPID,ActiveState => read_only
example systemctl --user show app -p Environment => never: secret
example systemctl show app => never: secret

[systemctl show-environment]
does secret "prints the environment"
example systemctl --user show-environment => never: secret

[systemctl edit|link|set-environment|import-environment|add-wants|add-requires]
does machine, implant "changes what services run"
style open
operands <value>...
example systemctl --user link ./app.service => never: implant

[systemctl enable|reenable]
does machine
operands <value>...
when $*=*/*: also implant "installs a service unit"
example systemctl enable --now app => full_access: machine
example systemctl --user enable ./app.service => never: implant

[systemctl *]
does machine
style open
operands <value>...
example systemctl restart nginx => full_access: machine
