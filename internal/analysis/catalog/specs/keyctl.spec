[keyctl]
does uncatalogued
style inert
when $*=read|pipe|print: also secret "prints a key"
when $*=clear|purge|revoke|unlink: also destroy "deletes keys"
example keyctl print 1234 => never: secret
example keyctl show => trust: run
