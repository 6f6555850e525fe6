[rpk]
does uncatalogued
style inert
when $*=delete|trim-prefix|trim|purge: also destroy "deletes topics or their messages"
example rpk topic delete orders => never: destroy
example rpk topic list => trust: run
