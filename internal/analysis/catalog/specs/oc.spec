[oc]
use kubectl
example oc get pods -n shop => trust: fetch
example oc delete project shop => never: destroy

[oc whoami]
does fetch
flags -t,--show-token --show-server --show-context --show-console
operands <arg>...
when -t: also secret "prints an access token"
example oc whoami -t => never: secret

[oc login]
does network
flags -u= -p= -w,--web
operands <url>

[oc status|projects]
does fetch
operands <arg>...

[oc project|new-project|new-app|new-build|start-build|process|tag|import-image]
does network
operands <arg>...

[oc extract]
does fetch, secret "may print the cluster's secrets"
operands <arg>...

[oc rsh]
does network
style stop
flags -t,--tty -T,--no-tty --shell=
operands <value> <elsewhere>

[oc rsync]
does network
style remote-paths
flags --delete --exclude= --include= --progress -q,--quiet
operands <copy-tree> <to>
when --delete: also destroy "deletes files at the target"

[oc adm]
does network
operands <arg>...
when $1=prune|drain: also destroy "deletes cluster resources"

[oc help|completion|options]
use kubectl help

[oc version]
use kubectl version

[oc get]
use kubectl get

[oc describe|top|explain|events|api-resources|api-versions|cluster-info|diff|wait]
use kubectl describe

[oc logs]
use kubectl logs

[oc auth]
use kubectl auth

[oc auth can-i|whoami]
use kubectl auth can-i

[oc rollout]
use kubectl rollout

[oc rollout status|history]
use kubectl rollout status

[oc apply]
use kubectl apply

[oc replace]
use kubectl replace

[oc delete]
use kubectl delete

[oc drain]
use kubectl drain

[oc create]
use kubectl create

[oc edit|patch|scale|autoscale|label|annotate|set|expose|taint|cordon|uncordon|certificate|port-forward|proxy|attach]
use kubectl edit

[oc exec|run|debug]
use kubectl exec

[oc cp]
use kubectl cp

[oc kustomize]
use kubectl kustomize

[oc config]
use kubectl config

[oc config current-context|get-contexts|get-clusters|get-users]
use kubectl config current-context

[oc config view]
use kubectl config view

[oc config set-credentials|set|unset|delete-user]
use kubectl config set-credentials

[oc config delete-context|delete-cluster]
use kubectl config delete-context

[oc view-secret]
use kubectl view-secret
