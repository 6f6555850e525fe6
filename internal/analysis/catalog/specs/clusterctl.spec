[clusterctl]
does uncatalogued
style inert
when $*=kubeconfig: also secret "prints the cluster's credentials"
when $*=delete: also destroy "deletes cluster resources"
example clusterctl delete --all => never: destroy
