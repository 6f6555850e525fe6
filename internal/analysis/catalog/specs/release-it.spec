[release-it]
use npm @remote
does network "publishes or uploads the project's work"
example release-it => trust: network
