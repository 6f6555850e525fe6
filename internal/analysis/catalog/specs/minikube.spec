[minikube]
does run
globals -p,--profile= -v,--v= --user= --alsologtostderr

[minikube version]
does query

[minikube status|ip|logs|docker-env]
does fetch
operands <arg>...

[minikube start|stop|pause|unpause|addons|image|service|dashboard|profile|cp|mount]
does network
operands <arg>...
example minikube start --driver=docker => trust: network

[minikube tunnel]
does machine "changes this machine's routes"
operands <arg>...

[minikube ssh]
does network
flags -n,--node=
operands <elsewhere>

[minikube kubectl]
does network
operands <arg>...
when $*=delete|drain: also destroy "deletes cluster resources"
when $*=get $*=secret|secrets|secret/*|secrets/*: also secret "may print the cluster's secrets"

[minikube delete]
does network, destroy "deletes the cluster"
operands <arg>...
example minikube -p dev delete --all => never: destroy
