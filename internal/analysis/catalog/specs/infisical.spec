reach runner run
reach far run

[infisical]
does uncatalogued
style inert
operands <value>...
globals -e,--env= --path= --projectId= --token= --domain=
flags --plain
when $*=secrets|export|dynamic-secrets: does uncatalogued, secret "prints the project's secrets"
when $*=token|service-token: does uncatalogued, secret "prints an access token"
when $*=login --plain: does uncatalogued, secret "prints an access token"
when $*=delete: does uncatalogued, destroy "deletes secrets"
example infisical export => never: secret
example infisical secrets get API_KEY --env prod => never: secret
example infisical init => trust: run

[infisical run]
does uncatalogued
style inert
flags -c,--command=<script> -t,--tags= --project-config-dir=
operands <command> -- <command>
example infisical run --env=dev -- env => never: secret
example infisical run --env dev -- npm test => trust: run
