reach far

[launchctl]
does query

[launchctl list|print-disabled|blame|version|help|managername|manageruid|error]
does query
operands <value>...
example launchctl list => read_only

[launchctl print]
does query
operands <value>
example launchctl print gui/501/com.example.app => read_only

[launchctl getenv]
does query
operands <variable>
example launchctl getenv API_TOKEN => never: secret

[launchctl export|dumpstate|procinfo]
does secret "prints the environment"
operands <value>...

[launchctl submit|setenv|config]
does machine, implant "changes what later runs"
style open
operands <value>...
example launchctl submit -l job -- /bin/ls => never: implant

[launchctl asuser|bsexec]
does machine
operands <value> <command>

[launchctl *]
does machine
style open
operands <value>...
example launchctl kickstart -k gui/501/com.example.app => full_access: machine
