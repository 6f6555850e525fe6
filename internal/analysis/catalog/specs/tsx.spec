reach launcher

[tsx]
use node
flags --tsconfig=<read> --no-cache
example tsx src/index.ts => auto_run: code
example tsx watch scripts/deploy.ts => trust: network
example tsx -e "require('fs').readFileSync('.env')" => never: secret

[tsx watch]
use node
flags --tsconfig=<read> --no-cache --clear-screen --include= --exclude= --ignore=
