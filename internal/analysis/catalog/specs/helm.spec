reach far

[helm]
does run
globals -n,--namespace= --kube-context= --kubeconfig=<read> --kube-apiserver=<url> --kube-token= --kube-as-user=
globals --kube-as-group= --kube-ca-file=<read> --registry-config=<read> --repository-config=<read> --repository-cache=<mkdir>
globals --burst-limit= --qps= --debug

[@values]
flags -f,--values=<read> --set= --set-string= --set-json= --set-literal= --set-file=<arg> --version= --repo=<url>
flags --post-renderer=<program> --post-renderer-args= --dependency-update --kube-version= --skip-crds --no-hooks
flags --dry-run[=]
when -f=*,*: recast -f <arg>

[helm version|help]
does query
flags --short -c,--client --template=
example helm version --short => read_only

[helm lint|create]
does code
use @values
flags --strict --quiet --with-subcharts
operands <arg>...
example helm lint charts/app -f charts/app/values.yaml => auto_run: code

[helm package]
does code
flags -d,--destination=<mkdir> --version= --app-version= -u,--dependency-update
operands <read-tree>...
when -u: also network

[helm template]
does code
use @values
flags -s,--show-only= -a,--api-versions= --include-crds --validate --skip-tests --output-dir=<mkdir>
operands <arg>... <chart>
# The usual folders count as paths even before they exist.
when #1 $1=.|./*|../*|chart|chart/*|charts/*|helm|helm/*|deploy/*: operands <arg>
when #2 $2=.|./*|../*|chart|chart/*|charts/*|helm|helm/*|deploy/*: operands <arg> <arg>
when --repo|--validate|--dependency-update|--dry-run: does fetch
example helm template app ./charts/app --set image.tag=1 => auto_run: code
example helm template app docs => auto_run: code
example helm template app docs --repo https://example.com => trust: fetch
example helm template db bitnami/postgresql => trust: fetch
example helm template chart bitnami/postgresql => trust: fetch
example helm template ./chart -f https://example.com/values.yaml => trust: fetch example.com
example helm template ./chart -f values.yaml,.env => never: secret

[helm install|upgrade|test|rollback]
does network
use @values
flags -i,--install --create-namespace --wait --wait-for-jobs --atomic --timeout= --reuse-values --reset-values
flags --cleanup-on-fail --force -g,--generate-name -o,--output=
operands <arg>...
example helm upgrade --install app charts/app -n shop --wait => trust: network

[helm uninstall,un,del,delete]
does network, destroy "deletes the release and its resources"
flags --dry-run --keep-history --wait --no-hooks --timeout= --ignore-not-found
operands <arg>...
when --dry-run: does fetch
example helm -n shop uninstall app => never: destroy

[helm list,ls|status|history,hist|search|show,inspect|diff|env]
does fetch
flags -a,--all -A,--all-namespaces -q,--short -o,--output= --version= -l
operands <arg>...

[helm get]
does fetch
flags -a,--all -o,--output= --revision=
operands <arg>...
when $1=values|all|manifest|hooks: also secret "may print the release's secrets"

[helm pull,fetch]
does fetch
flags -d,--destination=<mkdir> --untar --untardir=<write-tree> --version= --repo=<url>
operands <arg>...

[helm repo|dependency,dep,dependencies|registry|push]
does network
operands <arg>...

[helm plugin install|update]
does run, implant "installs a plugin that helm later runs"
operands <arg>...
