[kind]
does run
globals -n,--name= -q,--quiet -v,--verbosity= --kubeconfig=<edit>

[kind version]
does query

[kind create|load|build|export]
does network
flags --config=<read> --image= --wait=
operands <arg>...
example kind create cluster --name dev => trust: network

[kind get]
does fetch
operands <arg>...

[kind get kubeconfig]
does fetch, secret "prints the cluster's credentials"
operands <arg>...

[kind delete]
does network, destroy "deletes the cluster"
operands <arg>...
example kind delete cluster --name dev => never: destroy
