[ceph]
does uncatalogued
style inert
when $*=auth $*=get|get-key|get-or-create*|print-key|print_key|ls|list|export: also secret "prints keys"
when $*=rm|delete|del|purge|destroy|zap: also destroy "deletes stored data"
example ceph auth ls => never: secret
example ceph osd pool delete data data --yes-i-really-really-mean-it => never: destroy
example ceph status => trust: run
