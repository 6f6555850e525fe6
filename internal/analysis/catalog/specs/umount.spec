[umount]
does machine
style inert
example umount -f /mnt/data => full_access: machine
