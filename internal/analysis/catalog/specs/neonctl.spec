[neonctl]
use npm @remote
when $*=delete|reset|restore: also destroy "deletes data on the service"
when $*=connection-string|cs: also secret "prints the database's password"
when $*=roles|role $*=create: also secret "prints the database's password"
example neonctl connection-string => never: secret
example neonctl branches reset dev --parent => never: destroy
