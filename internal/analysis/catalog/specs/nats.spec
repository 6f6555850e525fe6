[nats]
does uncatalogued
style inert
when $*=rm|rmm|del|delete|purge: also destroy "deletes streams or their messages"
example nats stream purge orders -f => never: destroy
example nats stream ls => trust: run
