[neonctl]
use npm @remote
when $*=delete|reset|restore: also destroy "deletes data on the service"
example neonctl branches reset dev --parent => never: destroy
