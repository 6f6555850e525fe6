[kustomize]
does run

[kustomize version]
does query

[kustomize build]
does code
flags -o,--output=<write> --load-restrictor= --reorder= --enable-helm --helm-command=<program> --enable-alpha-plugins
flags --enable-exec
operands <arg>...
when $1=*://*|*@*:*|git::*|gh:*|*.com/*|*.com:*|*.org/*|*.git|*.git/*|*?ref=*: does fetch
when --enable-helm: also fetch "downloads charts"
when --enable-alpha-plugins|--enable-exec: also run "runs plugins"
example kustomize build k8s/overlays/dev => auto_run: code
example kustomize build https://github.com/other/repo//base => trust: fetch

[kustomize edit|create]
does code
style open
operands <arg>...
