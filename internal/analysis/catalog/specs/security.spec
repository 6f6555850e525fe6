[security]
does machine
flags -q -v -i
when -i: also secret "runs keychain commands from its input"

[security find-identity|find-certificate|show-keychain-info|verify-cert|dump-trust-settings|help|error]
does query
flags -v -a -Z -d -p[=] -c= -s[=]
operands <value>...
example security find-identity -v -p codesigning => read_only

[security list-keychains|default-keychain|login-keychain]
does query
flags -d= -s
operands <value>...
when -s: does machine

[security find-*|dump*|export*]
does secret "prints from the keychain"
style inert
example security find-generic-password -s service -w => never: secret

[security delete*]
does machine, destroy "deletes from the keychain"
style inert
example security delete-keychain login.keychain => never: destroy

[security cms]
does run
flags -D -i=<read> -o=<write>
when -D: does query

[security *]
does machine
style open
operands <arg>...
example security unlock-keychain => full_access: machine
