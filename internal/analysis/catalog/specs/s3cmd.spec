[s3cmd]
does uncatalogued
style inert
style abbreviate
flags --delete-removed --delete-after-fetch --dump-config
when --dump-config: also secret "prints the access keys"
when $*=del|rm|rb|expire: also destroy "deletes stored objects"
when --delete-removed|--delete-after-fetch: also destroy "deletes files at the source or target"
example s3cmd del -r s3://bucket => never: destroy
example s3cmd sync --delete-removed build/ s3://bucket => never: destroy
