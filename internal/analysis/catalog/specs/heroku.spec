[heroku]
does network
globals -a,--app= -r,--remote= --confirm= --json
operands <value> <arg>...
example heroku ps:scale web=2 -a shop => trust: network

[heroku logs|ps|apps|apps:info|releases|addons|pg:info|status|whoami|auth:whoami]
does fetch
flags -t,--tail -n,--num=
operands <arg>...

[heroku config|config:get|auth:token|authorizations:create|authorizations:info|pg:credentials:url|redis:credentials]
does fetch, secret "prints credentials"
operands <arg>...
example heroku config -a shop => never: secret

[heroku destroy|*:destroy|*:delete|addons:remove|pg:reset|pg:backups:restore|pg:copy|config:unset]
does network, destroy "deletes the resource or its data"
operands <arg>...
example heroku pg:reset DATABASE --confirm shop => never: destroy

[heroku run|run:detached|ps:exec]
does network
flags -s,--size= -e,--env= -x,--exit-code --no-tty
operands <elsewhere>
example heroku run -a shop rails db:drop => never: destroy

[heroku pg:psql|psql]
does network
flags -c,--command=<sql> -f,--file=<read>
operands <arg>...
stdin <sql>

[heroku plugins:install|plugins:link]
does run, implant "installs a plugin that heroku later runs"
operands <arg>...
