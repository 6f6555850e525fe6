[robocopy.exe]
does run
style raw
operands <arg>...
when $*=/mir|-mir|/purge|-purge|/mov|-mov|/move|-move|/job:*|-job:*: also destroy "deletes files as it copies"
example robocopy.exe src 'D:\copy' /E => full_access
example robocopy.exe empty 'D:\work' /MIR => never: destroy
