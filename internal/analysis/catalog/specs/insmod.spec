same-as umount
