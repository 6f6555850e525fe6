[oci]
does uncatalogued
style inert
when $*=secret-bundle|decrypt: also secret "prints a secret"
when $*=generate-token: also secret "prints an access token"
when $*=auth-token|customer-secret-key $*=create: also secret "prints credentials"
when $*=delete|bulk-delete*|terminate|schedule-*deletion: also destroy "deletes cloud resources or their data"
example oci secrets secret-bundle get --secret-id ocid1 => never: secret
example oci compute instance terminate --instance-id ocid1 => never: destroy
example oci os bucket list => trust: run
