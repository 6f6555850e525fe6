[shutdown]
does machine "stops or restarts the machine"
warn "ends every running program"
style inert
example shutdown -h now => full_access: machine
example reboot => full_access: machine
