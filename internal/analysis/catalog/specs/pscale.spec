[pscale]
use npm @remote
when $*=delete: also destroy "deletes data on the service"
when $*=password|service-token|role $*=create|reset: also secret "prints credentials"
example pscale password create app main ci => never: secret
example pscale database delete app --force => never: destroy
