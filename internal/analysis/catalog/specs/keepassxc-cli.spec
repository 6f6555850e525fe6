[keepassxc-cli]
does uncatalogued
style inert
when $*=show|export|clip|open|attachment-export: also secret "prints passwords"
when $*=rm|rmdir|attachment-rm: also destroy "deletes from the database"
example keepassxc-cli show vault.db github => never: secret
example keepassxc-cli --version => trust: run
