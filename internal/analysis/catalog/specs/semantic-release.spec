[semantic-release]
use npm @remote
does network "publishes a release"
example semantic-release => trust: network
example semantic-release --dry-run --no-ci => trust: network
