[ibmcloud]
does uncatalogued
style inert
when $*=oauth-tokens|api-key-create|service-api-key-create|service-key|
  service-key-create: also secret "prints credentials"
when $*=delete|*-delete|rm|*-rm: also destroy "deletes cloud resources or their data"
example ibmcloud iam oauth-tokens => never: secret
example ibmcloud ks cluster rm --cluster prod => never: destroy
example ibmcloud target => trust: run
