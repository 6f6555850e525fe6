[nomad]
does uncatalogued
style inert
style single-dash
flags -purge
when $*=var $*=get: also secret "prints secrets"
when $*=acl $*=bootstrap|create|self|info: also secret "may print an access token"
when $*=purge|delete: also destroy "deletes the resource or its data"
when -purge: also destroy "deletes the job"
example nomad var get shop/db => never: secret
example nomad job stop -purge shop => never: destroy
example nomad job status => trust: run
