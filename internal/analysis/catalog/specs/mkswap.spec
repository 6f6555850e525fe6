same-as mkfs
