[kops]
does uncatalogued
style inert
when $*=get $*=secret|secrets: also secret "may print the cluster's secrets"
when $*=delete: also destroy "deletes cluster resources"
example kops delete cluster prod --yes => never: destroy
example kops get clusters => trust: run
