# A word that is no subcommand names a password to show.
[gopass]
does uncatalogued
style inert
when #1+ $1!=ls|list|init|setup|insert|sync|mounts|recipients|rm|remove|delete|help|
  version: also secret "prints a password"
when $1=rm|remove|delete: also destroy "deletes passwords"
example gopass show work/aws => never: secret
example gopass work/aws => never: secret
example gopass rm work/aws => never: destroy
example gopass ls => trust: run
