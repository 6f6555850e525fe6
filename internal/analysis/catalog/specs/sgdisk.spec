[sgdisk]
does wipe "rewrites a partition table"
style inert
example sgdisk --zap-all /dev/sda => never: catastrophe
