[dotenvx]
does run
globals -q,--quiet -v,--verbose -l,--log-level= -f,--env-file=<read> -fk,--env-keys-file=<read> -o,--overload --strict

[dotenvx run]
does code
flags -e,--env=<env> --convention=
operands <command>
when !-f: also <read> .env
example dotenvx run -- jest => never: secret
example dotenvx run -f ci.vars -- jest => auto_run: read ci.vars

[dotenvx get|set|keypair|encrypt|decrypt|rotate]
does secret "prints or changes the project's variables"
style inert
example dotenvx get => never: secret
