[databricks]
does uncatalogued
style inert
when $*=auth $*=token|env: also secret "prints an access token"
when $*=get-secret: also secret "prints a secret"
when $*=tokens $*=create: also secret "prints an access token"
when $*=delete|delete-*|permanent-delete|destroy|rm: also destroy "deletes the resource or its data"
example databricks auth token => never: secret
example databricks bundle destroy => never: destroy
example databricks bundle validate => trust: run
