[knip]
does code
style open
flags -c,--config=<source> --directory=<dir> --allow-remove-files
operands <arg>...
when --allow-remove-files: also destroy "deletes the files that it finds unused"
example knip --production --reporter compact => auto_run: code
example knip --fix --allow-remove-files => never: destroy
