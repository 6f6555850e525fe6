[chamber]
does uncatalogued
style inert
operands <value>...
globals -b,--backend= -r,--retries=
flags -e,--expand
when $*=read|export|env: does uncatalogued, secret "prints secrets"
when $*=list -e: does uncatalogued, secret "prints secrets"
when $*=delete: does uncatalogued, destroy "deletes a secret"
example chamber export app => never: secret
example chamber list -e app => never: secret
example chamber list app => trust: run

[chamber exec]
does uncatalogued
style inert
operands <value>... -- <command>
example chamber exec app shared -- env => never: secret
