[openstack]
does uncatalogued
style inert
flags --unmask --payload --decrypt
when $*=token $*=issue: also secret "prints an access token"
when $*=credential|credentials: also secret "may print credentials"
when --unmask|--payload|--decrypt: also secret "prints a secret"
when $*=delete|purge|cleanup|rebuild: also destroy "deletes cloud resources or their data"
example openstack token issue => never: secret
example openstack server delete web => never: destroy
example openstack server list => trust: run
