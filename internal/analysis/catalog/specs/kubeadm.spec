[kubeadm]
does uncatalogued
style inert
when $*=token|kubeconfig: also secret "prints the cluster's credentials"
when $*=reset: also destroy "removes the node's state"
example kubeadm reset -f => never: destroy
example kubeadm version => trust: run
