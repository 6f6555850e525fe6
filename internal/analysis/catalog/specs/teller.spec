reach runner run
reach far run

[teller]
does uncatalogued
style inert
operands <value>...
globals -c,--config=
when $*=env|sh|export|json|yaml|template: does uncatalogued, secret "prints secrets"
when $*=delete: does uncatalogued, destroy "deletes secrets"
example teller env => never: secret

[teller run]
does uncatalogued
style inert
operands <command>
example teller run -- printenv => never: secret
