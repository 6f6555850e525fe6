[pscale]
use npm @remote
when $*=delete: also destroy "deletes data on the service"
example pscale database delete app --force => never: destroy
