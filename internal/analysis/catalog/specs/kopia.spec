[kopia]
does uncatalogued
style inert
flags --delete
when $*=delete|remove|rm: also destroy "deletes backups"
when --delete: also destroy "deletes backups"
example kopia snapshot delete k1 --delete => never: destroy
example kopia snapshot list => trust: run
