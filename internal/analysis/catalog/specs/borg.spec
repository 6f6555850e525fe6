[borg]
does uncatalogued
style inert
flags --dry-run
when $*=key $*=export: also secret "prints the repository's key"
when $*=delete|prune|recreate|repo-delete !--dry-run: also destroy "deletes backups"
example borg prune --keep-daily 7 backups => never: destroy
example borg list backups => trust: run
