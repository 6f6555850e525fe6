[lvm]
does uncatalogued
style inert
when $*=lvremove|vgremove|pvremove|lvreduce: also destroy "deletes volumes or their data"
example lvm lvremove vg0/data => never: destroy
example lvm lvs => trust: run
