[incus]
does uncatalogued
style inert
operands <value>...
when $*=delete|rm|restore|rebuild: does uncatalogued, destroy "deletes the instance or its data"
example incus delete web --force => never: destroy
example incus list => trust: run

[incus exec]
does uncatalogued
style inert
operands <value> <elsewhere> -- <elsewhere>
example incus exec db -- dropdb shop => never: destroy
