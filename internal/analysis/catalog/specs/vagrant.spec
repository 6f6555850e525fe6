[vagrant]
does run
globals --debug --no-color --machine-readable

[vagrant validate]
does code
operands <arg>...

[vagrant up|halt|reload|provision|suspend|resume|status|global-status|init|box|plugin|snapshot|upload]
does network
operands <arg>...
example vagrant up => trust: network

[vagrant ssh]
does network
flags -c,--command=<elsewhere>
operands <arg>...

[vagrant destroy]
does run, destroy "deletes the virtual machine and its data"
operands <arg>...
example vagrant destroy -f => never: destroy

[vagrant snapshot delete|restore|pop]
does run, destroy "discards the machine's state"
operands <arg>...

[vagrant box remove|prune]
does run, destroy "deletes boxes"
operands <arg>...
