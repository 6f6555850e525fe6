[jupyter]
does query
flags --paths --config-dir --data-dir --runtime-dir --json
example jupyter nbconvert --to notebook --execute --inplace a.ipynb => auto_run: code
example jupyter kernelspec list => read_only
example jupyter lab => trust: run
example jupyter server list => never: secret

[jupyter nbconvert|execute]
does code
style open
flags --to= --output=<write> --output-dir=<write-tree> --config=<source>
operands <arg>...
flags --post=
when --post: also run "opens a browser"

[jupyter kernelspec list]
does query
flags --json

[jupyter kernelspec install]
does implant "installs a kernel that later runs"
style inert

[jupyter lab|notebook|server list|password]
does secret "prints or changes the server's token"
style inert
