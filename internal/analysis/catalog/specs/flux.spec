[flux]
does run
globals -n,--namespace= --context= --cluster= --kubeconfig=<read> --server=<url> --token= --timeout= --verbose
globals -A,--all-namespaces

[flux get|check|logs|events|tree|trace|stats|diff|version|export]
does fetch
flags --with-credentials
operands <arg>...
when --with-credentials: also secret "prints the source's credentials"
example flux get kustomizations -A => trust: fetch

[flux reconcile|suspend|resume|create|install|bootstrap|push|pull|tag|build]
does network
operands <arg>...

[flux delete|uninstall]
does network, destroy "deletes cluster resources"
operands <arg>...
example flux -n shop delete helmrelease api => never: destroy
