[mdadm]
does uncatalogued
style inert
style abbreviate
flags -C,--create --zero-superblock
when -C|--zero-superblock: also wipe "overwrites a disk's RAID records"
example mdadm --zero-superblock /dev/sdb => never: catastrophe
example mdadm --detail --scan => trust: run
