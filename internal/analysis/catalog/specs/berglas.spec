[berglas]
does uncatalogued
style inert
operands <value>...
when $*=access|edit: does uncatalogued, secret "prints a secret"
when $*=delete: does uncatalogued, destroy "deletes a secret"
example berglas access bucket/key => never: secret

[berglas exec]
does uncatalogued
style inert
operands <command>
example berglas exec -- env => never: secret
