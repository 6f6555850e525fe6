[ovsx]
use npm @remote
does network "publishes or uploads the project's work"
example ovsx => trust: network
