reach launcher

[envchain]
does uncatalogued
style inert
flags -s,--set -l,--list -v,--show-value --unset
operands <value> <command>
when -s|-l|--unset: operands <value>...
when -v: also secret "prints secrets"
when --unset: also destroy "deletes secrets"
example envchain aws env => never: secret
example envchain aws npm test => trust: run
