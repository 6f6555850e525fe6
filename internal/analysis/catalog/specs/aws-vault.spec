[aws-vault]
does uncatalogued
style inert
operands <value>...
globals --backend= --prompt= --keychain=
flags -s,--stdout
when $*=export: does uncatalogued, secret "prints credentials"
when $*=login -s: does uncatalogued, secret "prints a link that signs in"
when $*=remove|rm: does uncatalogued, destroy "deletes credentials"
example aws-vault export prod => never: secret
example aws-vault list => trust: run

[aws-vault exec]
does uncatalogued
style inert
flags -d,--duration= -t,--mfa-token= --region= -j,--json
operands <value> <command> -- <command>
when #1: does uncatalogued, secret "opens a shell with the credentials"
when -j: does uncatalogued, secret "prints credentials"
example aws-vault exec prod -- env => never: secret
example echo env | aws-vault exec prod => never: secret
example aws-vault exec --json prod => never: secret
example aws-vault exec prod -- aws s3 rb s3://bucket => never: destroy
example aws-vault exec -d 1h prod -- aws s3 ls => trust: run
