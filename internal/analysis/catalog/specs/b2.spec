[b2]
does uncatalogued
style inert
flags --delete
when $*=get-account-info|create-key: also secret "prints credentials"
when $*=account|key $*=get|create: also secret "prints credentials"
when $*=rm|delete|delete-*: also destroy "deletes stored objects"
when --delete: also destroy "deletes files at the target"
example b2 bucket delete backups => never: destroy
example b2 bucket list => trust: run
