[credstash]
does uncatalogued
style inert
when $*=get|getall: also secret "prints secrets"
when $*=delete: also destroy "deletes a secret"
example credstash getall => never: secret
example credstash list => trust: run
