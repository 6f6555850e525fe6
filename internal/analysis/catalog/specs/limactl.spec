[limactl]
does uncatalogued
style inert
operands <value>...
when $*=delete|remove|rm|factory-reset: does uncatalogued, destroy "deletes the virtual machine or its data"
example limactl delete default => never: destroy
example limactl list => trust: run

[limactl shell]
does uncatalogued
style inert
operands <value> <elsewhere>
example limactl shell default rm app.log => trust: run
