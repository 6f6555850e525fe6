# One call may name several commands.
[flyway]
does network
style single-dash open
flags -url[=<url>] -configFiles[=<read>] -outputFile[=<write>] -workingDirectory[=<dir>] -user[=] -password[=]
flags -cleanOnValidationError
operands <value>...
when #1 $1=info|validate: does fetch
when $*=clean|undo: also destroy "drops data from the database"
when -cleanOnValidationError: also destroy "may empty the database"
example flyway -url=jdbc:postgresql://db.example.com/shop migrate => trust: network db.example.com
example flyway clean migrate => never: destroy
