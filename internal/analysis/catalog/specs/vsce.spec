[vsce]
does query
example vsce package -o build/app.vsix => auto_run: write build/app.vsix
example vsce publish => trust: network
example vsce unpublish acme.app => never: destroy

[vsce package,pack|ls]
does code
flags -o,--out=<write> -t,--target= --yarn --no-yarn --dependencies --no-dependencies --pre-release --tree --skip-license
flags --allow-missing-repository --allow-star-activation

[vsce publish|show|search|verify-pat]
use npm @remote

[vsce unpublish|delete-publisher]
use npm @remote
also destroy "removes it from the marketplace"

[vsce login|logout]
use npm login
