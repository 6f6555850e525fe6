[symfony]
does run
example symfony server:start => trust: run

[symfony console]
use console
example symfony console doctrine:database:drop --force => never: destroy

[symfony php]
use php
example symfony php bin/console d:d:d --force => never: destroy

[symfony run]
does run
operands <command>

[symfony composer]
does run
style open
operands <task> <arg>...
