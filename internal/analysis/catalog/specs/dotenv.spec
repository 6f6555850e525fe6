[dotenv]
does code
flags -e,-f,--file=<read> -v=<env> -c[=] -o,--override --no-expand -p=<variable>
operands <command>
when !-e: also <read> .env
example dotenv -- jest => never: secret
example dotenv -e ci.vars -- jest => auto_run: read ci.vars
example dotenv -f ci.vars list => never: secret

[dotenv run]
does code
flags --override --no-override
operands <command>

[dotenv list|get|set|unset]
does secret "prints or changes the project's variables"
style inert
