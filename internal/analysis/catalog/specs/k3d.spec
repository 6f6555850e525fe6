[k3d]
does uncatalogued
style inert
when $*=kubeconfig $*=get|print|show: also secret "prints the cluster's credentials"
when $*=delete|del|rm: also destroy "deletes the cluster or a part of it"
example k3d kubeconfig get dev => never: secret
example k3d cluster delete dev => never: destroy
example k3d cluster list => trust: run
