[linode-cli]
does uncatalogued
style inert
when $*=kubeconfig-view|*-creds-view|token-create|keys-create: also secret "prints credentials"
when $*=delete|*-delete|rm|rb|del|rebuild: also destroy "deletes cloud resources or their data"
example linode-cli linodes delete 123 => never: destroy
example linode-cli linodes list => trust: run
