[pulumi]
does run
globals -C,--cwd=<dir> -s,--stack= --color= -v,--verbose= --non-interactive -y,--yes -j,--json --show-secrets
globals --config-file=<read>
when --show-secrets: also secret "prints the stack's secrets"

[pulumi version]
does query

[pulumi preview,pre|whoami|about|logs]
does fetch
operands <arg>...
example pulumi preview -s dev => trust: fetch

[pulumi up,update|refresh|import|new|login|logout|install|cancel|plugin]
does network
flags -f,--skip-preview --diff -r,--refresh[=] -t,--target= --replace= --target-replace=
operands <arg>...
when --replace|--target-replace: also destroy "destroys and recreates infrastructure"

[pulumi destroy,down,dn]
does network, destroy "destroys infrastructure"
operands <arg>...
example pulumi -s dev destroy --yes => never: destroy

[pulumi stack|state|config]
does network
flags --file=<arg> --secret --path --plaintext
operands <arg>...

[pulumi stack|state rm,remove|delete|import]
does network, destroy "discards the stack's state"
operands <arg>...

[pulumi config get]
does fetch, secret "may print a secret"
operands <arg>...

[pulumi env,esc]
does network
operands <arg>...
when $1=open: also secret "prints the environment's secrets"
when $1=run: operands <value> <value> <command>
example pulumi env run shop/prod -- env => never: secret
when $1=rm: also destroy "deletes the environment"
example pulumi stack output --show-secrets => never: secret
