[restic]
does uncatalogued
style inert
flags --dry-run --delete --forget
when $*=cat $*=masterkey: also secret "prints the repository's key"
when $*=forget|prune !--dry-run: also destroy "deletes backups"
when $*=key $*=remove: also destroy "deletes a key"
when --delete|--forget !--dry-run: also destroy "deletes files or backups"
example restic forget --keep-last 1 --prune => never: destroy
example restic forget --keep-last 1 --dry-run => trust: run
example restic snapshots => trust: run
