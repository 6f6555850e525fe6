[k3s]
does uncatalogued
style inert
operands <value>...
when $*=token|add-node: does uncatalogued, secret "prints the cluster's credentials"
when $1=config|kubeconfig: does uncatalogued, secret "prints the cluster's credentials"
when $*=reset: does uncatalogued, destroy "removes the cluster's state"
example k3s token create => never: secret

[k3s kubectl]
does uncatalogued
style inert
style raw
means runs kubectl
operands <arguments>
example k3s kubectl delete ns shop => never: destroy
example k3s kubectl -n shop get secret db -o yaml => never: secret
example k3s kubectl get pods => trust: run
