[snap]
does query

[snap list|version|installed]
does query
operands <value>...
example snap list => read_only

[snap info|find|search]
does fetch
operands <value>...

[snap *]
does machine "changes system packages"
style open
operands <value>...
example snap install jq => full_access: machine
