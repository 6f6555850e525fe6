[diesel]
does run
globals --database-url=<url> --config-file=<read> --migration-dir=<arg> --locked-schema

[diesel setup]
does network
operands <arg>...

[diesel print-schema]
does fetch
operands <arg>...

[diesel migration generate]
does code
flags --diff-schema[=<read>]
operands <arg>...
when --diff-schema: also fetch
example diesel migration generate add_users => auto_run: code

[diesel migration revert|redo]
does network, destroy "reverts migrations"
operands <arg>...

[diesel database reset|drop]
does network, destroy "empties the database"
operands <arg>...
example diesel database reset => never: destroy

[diesel migration|database *]
does network
operands <arg>...
example diesel migration run => trust: network
