[op]
does run
globals --account= --vault= --format= --session= --config=<read> --no-color --cache

[op whoami]
does fetch
operands <arg>...

[op read|inject|signin]
does fetch, secret "prints credentials"
operands <arg>...
example op read op://dev/db/password => never: secret

[op run]
does fetch
style stop
flags --env-file=<read> --no-masking
operands <command>
when --no-masking: also secret "lets the command print secrets"

[op item|document get]
does fetch, secret "prints credentials"
operands <arg>...

[op service-account|connect]
does fetch, secret "may print a token"
operands <arg>...

[op item|document|vault|user|group|account delete,remove,rm]
does network, destroy "deletes items from the vault"
operands <arg>...
example op item delete db => never: destroy

[op item|document|vault|user|group|account list,ls|get]
does fetch
operands <arg>...
example op item list => trust: fetch

[op item|document|vault|user|group|account *]
does network
operands <arg>...
