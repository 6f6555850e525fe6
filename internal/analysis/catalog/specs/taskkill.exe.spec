[taskkill.exe]
does machine "kills processes"
style raw
operands <value>...
example taskkill.exe /f /im node.exe => full_access: machine
