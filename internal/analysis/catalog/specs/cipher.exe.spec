[cipher.exe]
does run
style raw
operands <arg>...
when $*=/w*: also machine "overwrites a disk's free space"
example cipher.exe /w:C: => full_access: machine
