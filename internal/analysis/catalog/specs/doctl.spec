[doctl]
does network
style open
flags -t,--access-token= --context= -o,--output= --format= -c,--config=<read> -u,--api-url=<url>
operands <arg>...
when $*=list|ls|get|logs: does fetch
when $*=delete|delete-*|del|d|rm|destroy|rebuild|restore: also destroy "deletes cloud resources or their data"
when $*=garbage-collection: also destroy "deletes cloud resources or their data"
when $1=auth $2=token: also secret "prints an access token"
when $*=kubeconfig $*=show: also secret "prints the cluster's credentials"
when $*=connection|docker-config: also secret "prints credentials"
when $1=databases|database|db $2=user|get|pool: also secret "prints credentials"
example doctl compute droplet list => trust: fetch
example doctl compute droplet delete web -f => never: destroy
