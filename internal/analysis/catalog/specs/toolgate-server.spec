# It holds a team's keys and this machine's membership, so only what is listed is a query.
[toolgate-server]
does query
flags -h
example toolgate-server team status => read_only
example toolgate-server team leave --force => never: self
example toolgate-server invite me --role admin => never: self

[toolgate-server team status]
does query
style inert

[toolgate-server team *]
does self "changes toolgate"
style inert

[toolgate-server *]
does self "changes toolgate"
style inert
