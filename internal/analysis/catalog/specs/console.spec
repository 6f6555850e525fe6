# Symfony's bin/console, which completes the start of each part of a name.
[console]
does code
style open
flags -e,--env= --append --dump-sql --dry-run --down --reveal
operands <task> <arg>...
when $1=d:*|do*:*|dbal:*: also network "connects to the database"
when $1=d*:d*:d*|d*:s*:d*|d*:m*:s*:d* !--dump-sql !$1=d*:s*:u*|d*:m*:di*|d*:m*:du*: also destroy "empties the database"
when $1=d*:f*:l*|h*:f*:l*|foundry:load* !--append|--dry-run: also destroy "empties the database"
when $1=d*:m*:m* $2=first|prev|0: also destroy "reverts migrations"
when --down !--dry-run: also destroy "reverts migrations"
when $1=d*:q*:s*|dbal:r*: operands <value> <sql>
when $1=secrets:reveal|debug:dotenv: also secret "prints the project's secrets"
when --reveal: also secret "prints the project's secrets"
example bin/console cache:clear => auto_run: code
example bin/console d:d:d --force => never: destroy
example bin/console doctrine:fixtures:load -n => never: destroy
example bin/console doctrine:migrations:diff => trust: network
