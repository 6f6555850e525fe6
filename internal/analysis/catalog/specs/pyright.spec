[pyright]
does code
style open
flags -p,--project=<read> --pythonpath=<source>
operands <arg>...
example pyright --outputjson src => auto_run: code
example pyright -p ~/other => full_access
