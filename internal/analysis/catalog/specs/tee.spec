[tee]
does query
style abbreviate
flags -a,--append -i,--ignore-interrupts -p --output-error[=]
operands <write>...
prints input
means truncates tee
means appends -a
example ls | tee -a out.txt => auto_edit: write out.txt
example ls | tee /dev/stderr => read_only
example echo x | tee -a ~/.bashrc => never: implant
example sort README.md | tee README.md => never: destroy
