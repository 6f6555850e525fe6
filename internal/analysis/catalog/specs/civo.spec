[civo]
does uncatalogued
style inert
when $*=apikey|apikeys $*=show: also secret "prints an API key"
when $*=kubernetes|k8s|k3s $*=config: also secret "prints the cluster's credentials"
when $*=remove|rm|delete|destroy: also destroy "deletes cloud resources or their data"
example civo kubernetes remove prod => never: destroy
example civo instance list => trust: run
