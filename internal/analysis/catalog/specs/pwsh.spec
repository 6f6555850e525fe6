reach launcher

[pwsh]
does run
# Its flags ignore case and may be cut short, so they are matched as operands.
style raw
operands <arg>...
when $*=-c|-co|-com*|--c*|/c|/com*|-cwa|-e|-ec|-en*|--en*|/e|/en*|-: also destroy "runs text that toolgate cannot read"
when #1 $1=-v|-version: does query
example pwsh -NoProfile -File scripts/check.ps1 => trust: run
example pwsh -NoProfile -Command 'Get-Date' => never: destroy
example powershell -enc RwBlAHQA => never: destroy
