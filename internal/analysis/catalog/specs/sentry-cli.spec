[sentry-cli]
use npm @remote
when $*=delete: also destroy "deletes data on the service"
example sentry-cli releases delete 1.0 => never: destroy
