[envsubst]
does unknown "prints the variables that its input names"
flags -v,--variables
operands <value>
when $1=*key*|*token*|*secret*|*pass*: also secret "prints a credential"
example envsubst < README.md => trust: unknown
example envsubst '$API_TOKEN' < README.md => never: secret
