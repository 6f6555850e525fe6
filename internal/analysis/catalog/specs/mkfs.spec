[mkfs]
does wipe "erases a disk"
style inert
example mkfs -t ext4 /dev/sda1 => never: catastrophe
example mkfs.ext4 "$DISK" => never: catastrophe
