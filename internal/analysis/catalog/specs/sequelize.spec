[sequelize]
does run
globals --env= --config=<source> --options-path=<source> --migrations-path=<arg> --seeders-path=<arg> --models-path=<arg>
globals --url=<url> --debug

[sequelize init|init:*|migration:generate|migration:create|model:generate|model:create|seed:generate|seed:create]
does code
flags --name= --attributes= --underscored
operands <arg>...
example sequelize migration:generate --name add-users => auto_run: code

[sequelize db:drop|db:migrate:undo|db:migrate:undo:all|db:seed:undo|db:seed:undo:all]
does network, destroy "drops data from the database"
operands <arg>...
example sequelize db:migrate:undo:all => never: destroy

[sequelize db:*]
does network
operands <arg>...
example sequelize db:migrate => trust: network
