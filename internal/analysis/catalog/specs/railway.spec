[railway]
does run
globals -s,--service= -e,--environment= -y,--yes --json

[railway status|logs|list|whoami]
does fetch
operands <arg>...

[railway up|deploy|redeploy|link|unlink|login|init|add|domain|connect]
does network
operands <arg>...
example railway up --detach => trust: network

[railway run,local]
does network
style stop
operands <command>
example railway run prisma migrate reset => never: destroy

[railway ssh]
does network
operands <elsewhere>

[railway variables,variable,vars]
does network
flags --set= -k,--kv
operands <arg>...
when !--set $1!=set: also secret "prints the service's secrets"
when !--set #0: also secret "prints the service's secrets"
example railway variables => never: secret

[railway down|delete,rm,remove]
does network, destroy "deletes the deployment or project"
operands <arg>...

[railway volume|environment,env|service|project]
does network
operands <arg>...
when $1=delete|remove|rm: also destroy "deletes the resource and its data"
