[forfiles.exe]
does run
style raw
operands <value>...
when $*=/c|-c: also destroy "runs text that toolgate cannot read"
example forfiles.exe /s /c 'cmd /c del @file' => never: destroy
