[np]
use npm @remote
does network "publishes a release"
example np patch --yolo => trust: network
