[bumpp]
use npm @remote
does network "publishes or uploads the project's work"
example bumpp => trust: network
