[mc]
does uncatalogued
style inert
flags --remove
when $*=alias|host $*=list|ls|export: also secret "prints the access keys"
when $*=rm|rb: also destroy "deletes stored objects"
when --remove: also destroy "deletes files at the target"
example mc alias list => never: secret
example mc rm -r --force store/bucket => never: destroy
example mc mirror --remove build store/site => never: destroy
example mc ls store => trust: run
