[net.exe]
does run
style raw
operands <arg>...
when $1=start|stop|pause|continue #2+: also machine "changes a service"
when $*=/del*|/add|/active*: also machine "changes accounts or shares"
example net.exe user bob /delete => full_access: machine
