reach launcher

[powershell]
use pwsh
# Unlike pwsh, it joins its operands into a command, even if the first names a script.
when $1=*.ps1: does run, destroy "runs text that toolgate cannot read"
when $1=-nop*|-noni*|-nol* $2=*.ps1: does run, destroy "runs text that toolgate cannot read"
example powershell -ExecutionPolicy Bypass -File build.ps1 => trust: run
example powershell 'Remove-Item -Recurse old; ./build.ps1' => never: destroy
