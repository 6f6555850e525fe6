[firebase]
does network
globals -P,--project= --account= --token= -c,--config=<read> -j,--json --non-interactive --debug --only= --except= -f,--force
# Database paths begin with a slash.
operands <value> <value> <arg>...
example firebase deploy --only hosting => trust: network

[firebase emulators:start|serve]
does code
flags --import=<list> --export-on-exit[=<mkdir>]
operands <arg>...

[firebase emulators:exec]
does code
flags --import=<list> --export-on-exit[=<mkdir>]
operands <script>
example firebase emulators:exec 'git reset --hard' => never: destroy

[firebase auth:export]
does fetch, secret "exports password hashes"
operands <arg>...

[firebase auth:import|emulators:export|appdistribution:distribute]
does network
operands <arg>...

[firebase login:ci|functions:secrets:access|apphosting:secrets:access|functions:config:get]
does fetch, secret "prints credentials"
operands <arg>...

[firebase *:delete|*:bulkdelete|*:destroy|*:prune|database:remove|database:set|hosting:disable|ext:uninstall]
does network, destroy "deletes or overwrites the project's data"
operands <arg>...
example firebase firestore:delete --all-collections => never: destroy
