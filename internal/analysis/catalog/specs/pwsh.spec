reach launcher

[pwsh]
# Without a script to run, it takes its text from its operands or its input.
does run, destroy "runs text that toolgate cannot read"
# Its flags ignore case and may be cut short, so they are matched as operands.
style raw
operands <arg>...
when $1=-f|-file: does run
when $1=-nop*|-noni*|-nol* $2=-f|-file: does run
when $1=-nop*|-noni*|-nol* $2=-nop*|-noni*|-nol* $3=-f|-file: does run
when $1=-ex*|-ep $3=-f|-file: does run
when $1=-nop*|-noni*|-nol* $2=-ex*|-ep $4=-f|-file: does run
when $1=-ex*|-ep $3=-nop*|-noni*|-nol* $4=-f|-file: does run
when $1=-nop*|-noni*|-nol* $2=-nop*|-noni*|-nol* $3=-ex*|-ep $5=-f|-file: does run
when $1=*.ps1: does run
when $1=-nop*|-noni*|-nol* $2=*.ps1: does run
when $*=-c|-co|-com*|--c*|/c|/com*|-cwa|-e|-ec|-en*|--en*|/e|/en*|-: does run, destroy "runs text that toolgate cannot read"
when #1 $1=-v|-version: does query
example pwsh -NoProfile -File scripts/check.ps1 => trust: run
example pwsh -NoProfile -Command 'Get-Date' => never: destroy
example powershell -enc RwBlAHQA => never: destroy
example powershell.exe Remove-Item -Recurse old => never: destroy
example echo 'Remove-Item -Recurse old' | pwsh => never: destroy
