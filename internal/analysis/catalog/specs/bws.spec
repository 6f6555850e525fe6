reach runner run
reach far run

[bws]
does uncatalogued
style inert
operands <value>...
globals -t,--access-token= -o,--output= -p,--profile=
when $*=secret: does uncatalogued, secret "prints secrets"
when $*=delete: does uncatalogued, destroy "deletes secrets or their project"
example bws secret list => never: secret
example bws project list => trust: run

[bws run]
does uncatalogued
style inert
flags --project-id= --shell=
operands <joined>
example bws run -- printenv => never: secret
