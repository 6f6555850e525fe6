# Terraform's commands may follow run, run-all or stack run, so they are matched as operands.
[terragrunt]
does network
style single-dash open
use terraform @run
flags -working-dir,-terragrunt-working-dir=<dir> -config,-terragrunt-config=<read> -tf-path,-terragrunt-tfpath=<program>
flags -out=<write> -json -all
operands <arg>...
when $1=hclfmt|hclvalidate|hcl|fmt: does code
when $1=exec: operands <value> <command>
when $*=destroy|destroy-all|-destroy|force-unlock !$*=plan: also destroy "destroys infrastructure"
when -destroy|-replace !$*=plan: also destroy "destroys infrastructure"
when $*=state|workspace|backend $*=rm|push|delete: also destroy "discards part of the state"
when $*=state $*=pull: also secret "prints the state with its secrets"
when $*=output|show -json: also secret "prints sensitive values"
example terragrunt run-all plan => trust: network
example terragrunt run --all -- destroy => never: destroy
example terragrunt hclfmt => auto_run: code
