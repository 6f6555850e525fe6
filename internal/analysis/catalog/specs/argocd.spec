[argocd]
does run
globals --server=<host> --auth-token= --config=<read> --grpc-web --grpc-web-root-path= --insecure --plaintext --core
globals --port-forward --port-forward-namespace= --kube-context= --argocd-context= --loglevel= -H,--header= -o,--output=

[argocd login]
does network
operands <host>

[argocd app sync]
does network
flags --prune --force --replace --dry-run --async --revision= --resource= --timeout= -l,--selector=
operands <arg>...
when --prune|--force|--replace !--dry-run: also destroy "may delete cluster resources"
example argocd app sync shop => trust: network
example argocd app sync shop --prune => never: destroy

[argocd account generate-token]
does fetch, secret "prints an access token"
operands <arg>...

[argocd admin initial-password|export]
does fetch, secret "prints credentials"
operands <arg>...

[argocd proj role]
does network
operands <arg>...
when $1=create-token: also secret "prints an access token"
when $1=delete*: also destroy "deletes the role or token"

[argocd * delete|delete-*|rm]
does network, destroy "deletes the application or its resources"
operands <arg>...
example argocd app delete shop => never: destroy

[argocd * get|list|diff|history|logs|manifests|resources|wait]
does fetch
operands <arg>...

[argocd app|appset|proj|cluster|repo *]
does network
operands <arg>...
