[cryptsetup]
does uncatalogued
style inert
flags --dump-volume-key,--dump-master-key
when --dump-volume-key: also secret "prints the volume's key"
when $*=luksFormat|erase|luksErase: also wipe "erases an encrypted disk"
when $*=luksKillSlot|luksRemoveKey|luksHeaderRestore: also destroy "deletes a disk's keys"
example cryptsetup luksFormat disk.img => never: catastrophe
example cryptsetup status data => trust: run
