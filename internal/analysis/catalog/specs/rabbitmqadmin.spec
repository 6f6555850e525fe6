[rabbitmqadmin]
does uncatalogued
style inert
when $*=delete|purge: also destroy "deletes messages or the broker's data"
example rabbitmqadmin purge queue name=orders => never: destroy
example rabbitmqadmin list queues => trust: run
