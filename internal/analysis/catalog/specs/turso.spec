[turso]
use npm @remote
when $*=destroy: also destroy "deletes data on the service"
when $*=token|tokens|api-tokens: also secret "prints an access token"
when $1=db $2=shell: operands <value> <value> <value> <sql>...
stdin <sql>
example turso db destroy app --yes => never: destroy
example turso db shell app 'DROP TABLE users' => never: destroy
example turso db shell app 'select 1' => trust: network
