reach anything

# Groups nest to any depth, so the verb is matched as an operand.
[az]
does network
style open
flags -n,--name= -g,--resource-group= --subscription= -o,--output= --query= --ids= --id= --scope= --scopes= --resource=
flags --resource-id= --url,--uri=<url> --method= -m= --mode= --body=<data> -y,--yes -h,--help --debug --verbose
flags --only-show-errors --show-values --expose-token
operands <arg>...
when $*=list|list-*|show|show-*|get|exists|what-if|tail: does fetch
when $*=delete|delete-*|purge|remove|destroy|flush|down: does network, destroy "deletes cloud resources or their data"
when --method|-m=delete: does network, destroy "deletes cloud resources or their data"
when --mode=complete $*=create: does network, destroy "deletes resources that the template leaves out"
when $*=get-access-token|list-keys|show-connection-string|create-for-rbac|generate-sas: also secret "prints credentials"
when $*=list-publishing-*|list-connection-strings: also secret "prints credentials"
when $*=secret|secrets $*=show|download|backup: also secret "prints a secret"
when $*=keys|credential|appsettings|connection-string|secrets|admin-key $*=list|show|reset: also secret "prints credentials"
when $*=keys|credential|appsettings|connection-string|secrets|admin-key $*=renew|regenerate: also secret "prints credentials"
when --show-values|--expose-token: also secret "prints credentials"
when $*=get-credentials $*=-: also secret "prints the cluster's credentials"
when #1 $1=version: does query
when $1=bicep $2=build|lint|format: does code
when --help: does query
example az group list -o table => trust: fetch
example az role assignment list --scope /subscriptions/0000 => trust: fetch
example az group delete -n shop --yes => never: destroy
example az rest --method DELETE --url https://management.azure.com/x => never: destroy
example az account get-access-token => never: secret
example az keyvault secret show --vault-name shop -n db => never: secret
example az acr login -n shop --expose-token => never: secret
