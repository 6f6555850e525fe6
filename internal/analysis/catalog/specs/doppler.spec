reach runner run
reach far run

[doppler]
does uncatalogued
style inert
operands <value>...
globals -p,--project= -c,--config= -t,--token= --scope= --api-host= --config-dir=
flags --only-names
when $*=secrets !--only-names: does uncatalogued, secret "prints the project's secrets"
when $*=configure|tokens $*=get|debug|create: does uncatalogued, secret "prints an access token"
when $1=configure #1: does uncatalogued, secret "may print an access token"
when $*=delete: does uncatalogued, destroy "deletes secrets or their project"
example doppler secrets => never: secret
example doppler secrets get DB_PASSWORD --plain => never: secret
example doppler -p shop secrets download --no-file => never: secret
example doppler configure get token --plain => never: secret
example doppler secrets delete API_KEY => never: destroy
example doppler secrets --only-names => trust: run
example doppler setup => trust: run

[doppler run]
does uncatalogued
style inert
flags --command=<script> --name-transformer= --fallback= --passphrase= --mount= --only-secrets=
operands <command> -- <command>
example doppler run -- printenv => never: secret
example doppler run -c dev --command 'env | sort' => never: secret
example doppler run --mount-format json -- git reset --hard => never: destroy
example doppler run -- npm run delete-cache => trust: run
