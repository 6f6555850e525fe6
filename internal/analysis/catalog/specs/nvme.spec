[nvme]
does uncatalogued
style inert
when $1=format|sanitize|delete-ns: also wipe "erases a disk"
example nvme format /dev/nvme0n1 => never: catastrophe
example nvme list => trust: run
