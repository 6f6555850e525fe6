[pnpx]
use pnpm dlx
example pnpx cowsay hello => trust: network
example pnpx rimraf src => never: destroy
