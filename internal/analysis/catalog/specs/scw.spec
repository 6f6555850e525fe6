[scw]
does uncatalogued
style inert
when $*=config $*=dump|get: also secret "may print credentials"
when $*=secret $*=access|access-by-path: also secret "prints a secret"
when $*=kubeconfig $*=get: also secret "prints the cluster's credentials"
when $*=api-key $*=create: also secret "prints credentials"
when $*=delete|terminate: also destroy "deletes cloud resources or their data"
example scw config get secret-key => never: secret
example scw instance server terminate 1111 => never: destroy
example scw instance server list => trust: run
