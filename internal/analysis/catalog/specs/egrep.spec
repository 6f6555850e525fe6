[egrep]
search extended
use grep
example egrep -r 'nothing|API_KEY' . => never: secret
