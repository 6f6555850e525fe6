[env-cmd]
does code
style stop
flags -f,--file=<read> -e,--environments= -r,--rc-file=<read> -x,--expand-envs --fallback --no-override --silent --verbose
operands <command>
when !-f|-r|-e: also <read> .env
example env-cmd printenv => never: secret
example env-cmd -f ci.vars jest => auto_run: read ci.vars
