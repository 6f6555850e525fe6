[clean-publish]
use npm @remote
does network "publishes or uploads the project's work"
example clean-publish => trust: network
