[schtasks.exe]
does machine "changes scheduled tasks"
style raw
operands <value>...
when $1=/query: does run
when $*=/create|/change|-create|-change: also implant "schedules a command"
example schtasks.exe /create /tn job /tr app.exe /sc daily => never: implant
