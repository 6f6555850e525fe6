[reg.exe]
does machine "changes the registry"
style raw
operands <value>...
when $1=query|compare: does run
when $1=delete|restore|import|unload: also destroy "deletes or overwrites keys of the registry"
when $1=add $2=*\run|*\runonce|*\winlogon: also implant "names a program that runs at login"
when $1=save|export $2=*\sam|*\security: also secret "copies the password database"
example reg.exe query 'HKCU\Software' => trust: run
example reg.exe delete 'HKCU\Software\App' /f => never: destroy
