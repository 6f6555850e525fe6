[buildifier]
does code
style open
style single-dash
flags -mode= -lint= -warnings= -type= -config=<read> -diff_command=<program>
operands <arg>...
when !-mode=check|diff|print_if_changed: operands <rewrite>...
example buildifier -r -lint=warn . => auto_run: code
example buildifier -diff_command=meld BUILD => trust
