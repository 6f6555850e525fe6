[hcloud]
does uncatalogued
style inert
flags --allow-sensitive
when --allow-sensitive: also secret "prints an access token"
when $*=reset-password|request-console: also secret "prints a password"
when $*=delete|rebuild: also destroy "deletes cloud resources or their data"
example hcloud server delete web => never: destroy
example hcloud server list => trust: run
