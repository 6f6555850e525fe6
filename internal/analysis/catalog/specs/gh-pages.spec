[gh-pages]
use npm @remote
does network "publishes or uploads the project's work"
example gh-pages => trust: network
