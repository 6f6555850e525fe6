# A word that is no subcommand names a password to show. So does the operand of ls, if it is no folder.
[pass]
does uncatalogued
style inert
flags -f,--force
when #1+ $1!=find|search|init|insert|add|mv|rename|cp|copy|rm|remove|delete|ls|list|git|help|
  version: also secret "prints a password"
when $1=ls|list #2+: also secret "may print a password"
when $1=git $*=diff|show|log|grep|blame: also secret "may print passwords"
when $1=rm|remove|delete: also destroy "deletes passwords"
when $1=insert|add|mv|rename|cp|copy -f: also destroy "overwrites a password"
example pass show work/aws => never: secret
example pass work/aws => never: secret
example pass ls work/aws => never: secret
example pass rm -r work => never: destroy
example pass ls => trust: run
example pass find aws => trust: run
