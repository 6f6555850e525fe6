[azcopy]
does uncatalogued
style inert
flags --delete-destination=
when $*=remove|rm: also destroy "deletes stored objects"
when --delete-destination!=false: also destroy "deletes files at the target"
example azcopy sync build remote --delete-destination=true => never: destroy
example azcopy jobs list => trust: run
