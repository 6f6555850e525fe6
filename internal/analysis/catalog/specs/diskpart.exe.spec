[diskpart.exe]
does wipe "may erase a disk"
style raw
operands <value>...
example diskpart.exe /s steps.txt => never: catastrophe
