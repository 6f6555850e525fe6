[zpool]
does uncatalogued
style inert
when $1=destroy|labelclear|create: also wipe "erases a pool or its disks"
example zpool destroy tank => never: catastrophe
example zpool status => trust: run
