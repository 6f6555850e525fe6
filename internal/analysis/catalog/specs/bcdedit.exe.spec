[bcdedit.exe]
does machine "changes how the machine starts"
style raw
operands <value>...
example bcdedit.exe /set safeboot minimal => full_access: machine
