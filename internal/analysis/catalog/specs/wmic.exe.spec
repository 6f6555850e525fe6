[wmic.exe]
does run
style raw
operands <value>...
when $*=delete|call|set: also destroy "deletes or changes objects of the system"
example wmic.exe shadowcopy delete => never: destroy
