[sc.exe]
does machine "changes services"
style raw
operands <value>...
when $1=query|queryex|qc: does run
example sc.exe stop spooler => full_access: machine
