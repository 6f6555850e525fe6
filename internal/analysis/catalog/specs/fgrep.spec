[fgrep]
search fixed
use grep
example fgrep -r 'API.KEY' . => read_only
