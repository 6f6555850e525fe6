[wslconfig.exe]
does machine "changes WSL"
style raw
operands <value>...
when $1=/u|/unregister: also destroy "deletes the distribution with all its files"
example wslconfig.exe /u Ubuntu => never: destroy
