[stripe]
does uncatalogued
style inert
flags --list --print-secret
when $*=config --list: also secret "prints API keys"
when --print-secret: also secret "prints the signing secret"
when $*=delete: also destroy "deletes data on the service"
example stripe config --list => never: secret
example stripe customers delete cus_123 => never: destroy
example stripe customers list => trust: run
