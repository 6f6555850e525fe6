[rabbitmqctl]
does uncatalogued
style inert
when $*=export_definitions: also secret "exports password hashes"
when $*=reset|force_reset|purge_queue|delete_*: also destroy "deletes messages or the broker's data"
example rabbitmqctl purge_queue orders => never: destroy
example rabbitmqctl reset => never: destroy
example rabbitmqctl list_queues => trust: run
