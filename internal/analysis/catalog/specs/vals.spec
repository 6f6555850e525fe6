[vals]
does uncatalogued
style inert
operands <value>...
when $*=get|eval|env|flatten|ksdecode: does uncatalogued, secret "prints secrets"
example vals get ref+vault://shop/db => never: secret

[vals exec]
does uncatalogued
style inert
flags -f=
operands <command>
example vals exec -f vars.yaml -- env => never: secret
