[eksctl]
does uncatalogued
style inert
when $*=delete|drain: also destroy "deletes cluster resources"
example eksctl delete cluster -n prod => never: destroy
example eksctl --region eu-west-1 delete nodegroup --cluster prod workers => never: destroy
example eksctl get cluster => trust: run
