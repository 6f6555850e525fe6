[diskutil]
does machine
style inert raw
operands <value>...
# Its verbs ignore case, as conditions do and subcommands do not.
when $1=list|info|information|activity|listFilesystems: does query
when $1=apfs|cs|coreStorage|ar|appleRAID $2=list*: does query
when $*=erase*|secureErase|zeroDisk|randomDisk|reformat|partitionDisk|*Partition|*Partitions|delete*: does wipe "erases a disk"
example diskutil list => read_only
example diskutil unmount /Volumes/App => full_access: machine
example diskutil eraseDisk APFS Blank disk2 => never: catastrophe
example diskutil apfs deleteVolume disk3s1 => never: catastrophe
