reach launcher
reach runner run
reach far run

[kubectl]
does run
globals -n,--namespace= --context= --cluster= --user= --as= --as-group= --as-uid= --token= --username= --password=
globals -s,--server=<url> --kubeconfig=<read> --certificate-authority=<read> --client-certificate=<read> --client-key=<read>
globals --cache-dir=<mkdir> --profile= --profile-output=<write> --request-timeout= --tls-server-name=
globals --insecure-skip-tls-verify -v,--v=
# A subcommand's own flags may come before it too.
globals -o,--output= -l,--selector= --field-selector= -A,--all-namespaces --all -f,--filename=<arg> -k,--kustomize=<arg>
globals -R,--recursive -c,--container= --dry-run[=] --timeout= --grace-period= --force --wait --template= --subresource=
example kubectl -n prod get pods -o wide => trust: fetch
example kubectl --server https://k8s.example.com get nodes => trust: network k8s.example.com

[kubectl help|completion|options]
does query
operands <value>...

[kubectl version]
does fetch
flags --client --short
operands <arg>...
when --client: does query
example kubectl version --client => read_only

[kubectl get]
does fetch
flags -w,--watch --watch-only --no-headers --show-labels --show-kind --ignore-not-found -L,--label-columns= --sort-by=
flags --chunk-size= --raw=
operands <value>...
when $*=secret|secrets|secret/*|secrets/*|secret.*|secrets.*|secret,*|secrets,*: also secret "may print the cluster's secrets"
when $*=*,secret*: also secret "may print the cluster's secrets"
when --raw=*/secrets*: also secret "may print the cluster's secrets"
example kubectl get secret db -o jsonpath='{.data.password}' => never: secret
example kubectl -o yaml get cm,secrets => never: secret
example kubectl get --raw /healthz => trust: fetch

[kubectl describe|top|explain|events|api-resources|api-versions|cluster-info|diff|wait]
does fetch
flags --for= --containers --sort-by= --types= -w,--watch --no-headers --namespaced --api-group= --server-side
flags --output-directory=<mkdir>
operands <value>...

[kubectl logs]
does fetch
flags -f,--follow -p,--previous --tail= --since= --since-time= --timestamps --all-containers --prefix --max-log-requests=
operands <value>...
example kubectl logs -f deploy/api --tail=100 => trust: fetch

[kubectl auth]
does network
operands <arg>...

[kubectl auth can-i|whoami]
does fetch
flags --list
operands <value>...

[kubectl rollout]
does network
flags --to-revision= --revision= -w,--watch
operands <arg>...

[kubectl rollout status|history]
does fetch
flags --revision= -w,--watch
operands <arg>...

[kubectl apply]
does network
flags --prune --server-side --force-conflicts --validate[=] --overwrite --field-manager= --prune-allowlist=
operands <arg>...
when --prune|--force: does network, destroy "may delete cluster resources"
when --dry-run=client|server !--dry-run=none: does fetch
example kubectl apply -f k8s/app.yaml => trust: network
example kubectl apply -k k8s --prune -l app=web => never: destroy

[kubectl replace]
does network
operands <arg>...
when --force !--dry-run=client|server: also destroy "deletes and recreates cluster resources"

[kubectl delete]
does network, destroy "deletes cluster resources"
flags --now --ignore-not-found --cascade[=] -i,--interactive --raw=
operands <value>...
when --dry-run=client|server !--dry-run=none: does fetch
example kubectl --context prod delete pod api-0 => never: destroy
example kubectl delete -f k8s/app.yaml --dry-run=client => trust: fetch
example kubectl delete ns shop --dry-run=none => never: destroy

[kubectl drain]
does network, destroy "evicts every pod from the node"
operands <arg>...
when --dry-run=client|server !--dry-run=none: does fetch

[kubectl create]
does network
flags --from-file=<arg> --from-env-file=<read> --from-literal= --cert=<read> --key=<read> --image= --from= --save-config
flags --duration=
operands <arg>...
when $1=token: also secret "prints an access token"
example kubectl create secret generic app --from-env-file=.env => never: secret
example kubectl create token default => never: secret

[kubectl edit|patch|scale|autoscale|label|annotate|set|expose|taint|cordon|uncordon|certificate|port-forward|proxy|attach]
does network
flags -p,--patch= --patch-file=<read> --type= --replicas= --overwrite --port= --address=
operands <arg>...

[kubectl exec|run|debug]
does network
flags -i,--stdin -t,--tty -q,--quiet --rm --image= --restart= --env= --port= --labels= --overrides= --command --attach
flags --target= --copy-to= --image-pull-policy= --pod-running-timeout= --privileged
operands <value>... -- <elsewhere>
example kubectl exec -it api-0 -c app -- cat /etc/hosts => trust: network
example kubectl exec db-0 -- psql -c 'DROP DATABASE shop' => never: destroy

[kubectl cp]
does network
style remote-paths
flags --no-preserve --retries=
operands <copy-tree> <to>
example kubectl cp api-0:/tmp/dump ~/other/dump => full_access

[kubectl kustomize]
use kustomize build

[kubectl config]
does run
operands <arg>...

[kubectl config current-context|get-contexts|get-clusters|get-users]
does query
flags --no-headers
operands <value>...
example kubectl config current-context => read_only

[kubectl config view]
does fetch
flags --raw --flatten --minify --merge
operands <arg>...
when --raw|--flatten: also secret "prints the cluster's credentials"
example kubectl config view --minify => trust: fetch
example kubectl config view --raw => never: secret

[kubectl config set-credentials|set|unset|delete-user]
does run
operands <value>...
also secret "changes the cluster's credentials"

[kubectl config delete-context|delete-cluster]
does run
operands <arg>...

[kubectl view-secret]
does fetch, secret "prints the cluster's secrets"
operands <arg>...
