[velero]
does uncatalogued
style inert
when $*=delete|uninstall: also destroy "deletes backups or cluster resources"
example velero backup delete nightly => never: destroy
example velero backup get => trust: run
