[cmdkey.exe]
does run
style raw
operands <arg>...
when $*=/delete*|/add*|/generic*: also machine "changes the stored credentials"
example cmdkey.exe /delete:git => full_access: machine
