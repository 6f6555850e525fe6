[s5cmd]
does uncatalogued
style inert
flags --delete
when $*=rm|rb: also destroy "deletes stored objects"
when --delete: also destroy "deletes files at the target"
example s5cmd rm 's3://bucket/*' => never: destroy
