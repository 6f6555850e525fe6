[convex]
does uncatalogued
style inert
flags --replace --replace-all
when $*=env $*=list|get: also secret "prints the deployment's secrets"
when $*=env $*=remove|rm|unset: also destroy "deletes secrets"
when --replace|--replace-all: also destroy "overwrites tables"
example convex env list => never: secret
example convex import --replace --table users users.jsonl => never: destroy
example convex codegen => trust: run
