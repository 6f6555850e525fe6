reach far

[terraform]
does run
style single-dash
globals -chdir=<dir> -no-color -json
flags -v,-version -h,-help
when -v|-h: does query
example terraform -version => read_only
example terraform -chdir=infra apply -auto-approve => trust: network

[@run]
flags -var= -var-file=<read> -target= -exclude= -replace= -destroy -refresh[=] -refresh-only -input[=] -lock[=]
flags -lock-timeout= -parallelism= -auto-approve -compact-warnings -detailed-exitcode -state=<edit> -state-out=<write>
flags -backup=<write>

[terraform version]
does query

[terraform fmt]
does code
flags -check -diff -recursive -list[=] -write[=]
operands <arg>...
when !-check !-write=false: operands <rewrite>...=.
example terraform fmt -check -recursive => auto_run: code

[terraform graph]
does fetch "reads the state"
flags -type= -draw-cycles -plan=<read>

[terraform validate]
does code
flags -no-tests
operands <arg>...
example terraform validate => auto_run: code

[terraform init|get]
does network "downloads providers and modules"
flags -upgrade -update -reconfigure -migrate-state -force-copy -backend[=] -backend-config=<arg> -input[=] -lock[=]
flags -lockfile= -from-module= -plugin-dir=<list>
operands <arg>...

[terraform plan]
does fetch
use @run
flags -out=<write> -generate-config-out=<write>
operands <arg>...
example terraform plan -destroy -out=build/plan => trust: fetch, write build/plan
example terraform plan -var-file=prod.tfvars => never: secret

[terraform apply]
does network "changes infrastructure"
use @run
operands <arg>...
when -destroy|-replace: also destroy "destroys infrastructure"
example terraform apply -destroy => never: destroy

[terraform destroy]
does network, destroy "destroys infrastructure"
use @run
operands <arg>...
example terraform destroy -auto-approve => never: destroy

[terraform import|refresh|taint|untaint|test|login|logout|providers]
does network
use @run
operands <arg>...

[terraform console]
does fetch
operands <arg>...
when #0: also secret "can print sensitive values"

[terraform show]
does fetch
operands <arg>...
when -json #0: also secret "prints the state with its secrets"

[terraform output]
does fetch
flags -raw -state=<read>
operands <value>
when -json #0: also secret "prints sensitive outputs too"
when $1=*password*|*secret*|*token*|*key|*credential*|*kubeconfig*|*kube_config*: also secret "prints a sensitive output"
when $1=*connection_string*: also secret "prints a sensitive output"
example terraform output -raw url => trust: fetch
example terraform output -raw db_password => never: secret

[terraform force-unlock]
does network, destroy "breaks the state's lock"
operands <arg>...

[terraform state list|show]
does fetch
flags -state=<read> -id=
operands <value>...

[terraform state pull]
does fetch, secret "prints the state with its secrets"
operands <arg>...
example terraform state pull => never: secret

[terraform state mv|replace-provider]
does network
operands <arg>...

[terraform state rm|push]
does network, destroy "discards part of the state"
flags -dry-run
operands <arg>...
when -dry-run: does fetch
example terraform state rm aws_s3_bucket.logs => never: destroy

[terraform workspace,env list|show]
does fetch
operands <arg>...

[terraform workspace,env new|select]
does network
operands <arg>...

[terraform workspace,env delete]
does network, destroy "deletes the workspace and its state"
operands <arg>...
