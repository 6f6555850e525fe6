[vultr-cli]
does uncatalogued
style inert
when $*=kubernetes $*=config: also secret "prints the cluster's credentials"
when $*=delete|delete-*|destroy|reinstall: also destroy "deletes cloud resources or their data"
example vultr-cli instance delete 123 => never: destroy
example vultr-cli instance list => trust: run
