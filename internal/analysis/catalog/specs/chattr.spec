[chattr]
does machine
style open
operands <arg>...
example chattr +i README.md => full_access: machine
