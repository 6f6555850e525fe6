same-as fdisk
