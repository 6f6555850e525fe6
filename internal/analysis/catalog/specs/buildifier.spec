[buildifier]
does code
style open
style single-dash
flags -mode= -lint= -warnings= -type= -config=<read> -diff_command=<program>
operands <arg>...
example buildifier -r -lint=warn . => auto_run: code
example buildifier -diff_command=meld BUILD => trust
