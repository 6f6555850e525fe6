[pkg-pr-new]
use npm @remote
does network "publishes or uploads the project's work"
example pkg-pr-new => trust: network
