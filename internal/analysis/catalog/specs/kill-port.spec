[kill-port]
does machine "kills the processes that it looks up"
style inert
example kill-port 5432 => full_access: machine
