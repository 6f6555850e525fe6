[format.com]
does wipe "formats a drive"
style raw
operands <value>...
example format.com D: /q => never: catastrophe
