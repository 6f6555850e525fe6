reach launcher

[cmd.exe]
does run, destroy "runs text that toolgate cannot read"
style raw
operands <arg>...
when #2 $1=/c $2=ver|dir|cd|whoami|hostname: does run
example cmd.exe /c ver => trust: run
example cmd.exe /c 'rd /s /q D:\old' => never: destroy
example echo 'del /s *' | CMD.EXE => never: destroy
